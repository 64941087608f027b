// The calls of the Play view. ../src/play_engine.ts has the other end of each.
#include "playground.hpp"

namespace lab {
namespace {

Playground& playground() {
    static Playground instance;
    return instance;
}

}  // namespace

LAB_EXPORT(restart) { playground() = {}; }

LAB_EXPORT(tune) { playground().tune(tuning()); }

LAB_EXPORT(step) {
    playground().step({number("x"), number("y")}, number("stick"), scenario(), 1 / number("tickRate"),
                      1 / number("playRate"));
    write("bodies", playground().bodies());
}

LAB_EXPORT(pose) { write("pose", playground().pose(choice(explore::smoother_names, "smoother"))); }

}  // namespace lab
