// The calls of the Play view's field. ../src/play/field.ts has the other end of each.
#include "field.hpp"

namespace lab {
namespace {

Field& field() {
    static Field instance;
    return instance;
}

}  // namespace

LAB_EXPORT(restartField) { field() = {}; }

LAB_EXPORT(tuneField) { field().tune(tuning()); }

LAB_EXPORT(stepField) {
    field().step(point("pointer"), number("stick"), scenario(), 1 / number("tickRate"), 1 / number("playRate"));
    write_point("sample", field().sample());
    write("bodies", field().bodies());
}

LAB_EXPORT(pose) { write("pose", field().pose(choice(explore::smoother_names, "smoother"))); }

}  // namespace lab
