// Runs the benchmarks in random order several times, keeps the best time of each, and prints the ratios.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

namespace {

struct Ratio {
    const char* label;
    const char* work;
    const char* baseline;
};

constexpr Ratio speeds[] = {
    {"batch, shared settings", "batch_shared", "usual_shared"},
    {"batch, a smooth time each", "batch_each", "usual_each"},
    {"batch of rotations, beside single calls", "batch_rotations", "single_rotations"},
    {"  with a smooth time of 0.1 s", "batch_stiff_rotations", "single_stiff_rotations"},
    {"  whose lengths are off by 6e-5", "batch_packed_rotations", "single_packed_rotations"},
    {"one SmoothDamp<float>::seek", "seek_float", "usual_float"},
};

constexpr Ratio costs[] = {
    {"batch with an idle limit, beside none", "batch_idle_limit", "batch_shared"},
    {"batch of angles, beside numbers", "batch_angles", "batch_shared"},
    {"ten million floats, beside moving their bytes", "batch_ten_million", "move_ten_million"},
    {"3-vector, beside the usual one", "vector_plain", "usual_vector"},
    {"3-vector with an idle limit, beside none", "vector_idle_limit", "vector_plain"},
    {"3-vector with an idle guard, beside none", "vector_idle_guard", "vector_plain"},
    {"3-vector with an acting limit, beside the usual one", "vector_acting_limit", "usual_vector"},
    {"3-vector with an acting guard, beside the usual one", "vector_acting_guard", "usual_vector"},
    {"  over the whole path on which it acts", "vector_guarded_path", "usual_vector"},
    {"rotation, beside the usual 3-vector", "rotation", "usual_vector"},
    {"Follower of a float, beside a SmoothDamp", "follower_float", "follow_float"},
    {"  in and out of a dead zone, with two times", "follower_zoned", "follow_float"},
    {"Follower of a 3-vector, beside a SmoothDamp", "follower_vector", "vector_plain"},
    {"  with turning axes", "follower_turning", "vector_plain"},
    {"Mover of a float, beside a SmoothDamp", "mover_float", "follow_float"},
    {"Mover of a 3-vector, beside a SmoothDamp", "mover_vector", "vector_plain"},
    {"Damper of a 3-vector, beside a SmoothDamp", "damper_vector", "vector_plain"},
    {"NoiseFilter of a 3-vector, beside a Damper", "filter_smooth", "damper_vector"},
    {"  on a noisy path", "filter_noisy", "damper_vector"},
    {"play of 32 Snapshots of a 3-vector, beside a Damper", "play_32", "damper_vector"},
    {"  of 1024", "play_1024", "damper_vector"},
    {"smooth_damp of a float, beside a SmoothDamp", "function_float", "seek_float"},
    {"settled seek, beside a moving one", "seek_settled", "seek_float"},
    {"settled batch, beside a moving one", "batch_settled", "batch_shared"},
};

class RatioReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        PrintBasicContext(&GetErrorStream(), context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            const double time = run.GetAdjustedCPUTime() / run.counters.at("elements");
            const std::string name =
                run.run_name.function_name + (run.run_name.args.empty() ? "" : "/" + run.run_name.args);
            double& best = nanoseconds_.try_emplace(name, time).first->second;
            best = std::min(best, time);
        }
    }

    void Finalize() override {
        std::printf("%-54s %9s %9s\n", "ns an element", "dampkit", "baseline");
        for (const Ratio& ratio : speeds) print(ratio, true);
        for (const Ratio& ratio : costs) print(ratio, false);
        std::pair<double, std::string> slowest;
        for (const auto& [name, time] : nanoseconds_) {
            if (name.starts_with("slowest")) slowest = std::max(slowest, {time, name});
        }
        if (slowest.first > 0) std::printf("slowest call: %.2f ms (%s)\n", slowest.first / 1e6, slowest.second.c_str());
    }

private:
    void print(const Ratio& ratio, bool as_speed) const {
        if (!nanoseconds_.contains(ratio.work) || !nanoseconds_.contains(ratio.baseline)) return;
        const double work = nanoseconds_.at(ratio.work);
        const double baseline = nanoseconds_.at(ratio.baseline);
        std::printf("%-54s %9.3f %9.3f %7.2fx %s\n", ratio.label, work, baseline,
                    as_speed ? baseline / work : work / baseline, as_speed ? "as fast" : "the cost");
    }

    std::map<std::string, double> nanoseconds_;
};

}  // namespace

int main(int argc, char** argv) {
    std::string defaults[] = {"--benchmark_repetitions=15", "--benchmark_min_time=0.03",
                              "--benchmark_enable_random_interleaving=true"};
    std::vector<char*> arguments{argv[0]};
    for (std::string& flag : defaults) arguments.push_back(flag.data());
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::Shutdown();
}
