// Says which instant of a sender's time to show: far enough behind that the next packet is nearly always there.
#pragma once

#include "detail/step/general_step.hpp"

namespace dampkit {

struct PlaybackClockSettings {
    DAMPKIT_TAKES_NO_SPACE detail::NameTheFields name_the_fields{};

    // Seconds of delay beyond what the last packets needed. More makes stalls rarer, and everything older.
    double margin = 0.01;

    // A wait that is this many seconds longer than the best is an outage, which no delay is added for. When the delay
    // is this far from the wanted one, it jumps there.
    double max_delay = 0.5;

    // From 0 to 1: the share by which the time may run fast or slow while the delay changes.
    double max_drift = 0.05;
};

// Keep one for each connection. It holds plain doubles, and can be copied and saved as bytes.
class PlaybackClock : detail::Version<1> {
public:
    // Change these at any time.
    PlaybackClockSettings settings;

    PlaybackClock() = default;
    explicit PlaybackClock(const PlaybackClockSettings& tuning) : settings(tuning) {}

    // Takes the sender's time of a packet, in seconds from any origin. Give it every packet, heartbeats included,
    // before the frame's `advance`. A time that is not finite is ignored.
    void receive(double stamp) {
        if (!valid() || !detail::is_finite(stamp)) return;
        if (s_.started == 0 || (stamp < s_.newest && buffered() < -settings.max_delay)) return start(stamp);
        if (stamp <= s_.newest) return;
        if (s_.may_measure != 0) measure(s_.now - s_.newest);
        s_.newest = stamp;
    }

    // Adds a frame of dt seconds, which must not be scaled, and returns the time to show. A dt that is not above 0, or
    // not finite, adds none.
    double advance(double dt) {
        if (!valid() || !detail::time_passes(dt) || s_.started == 0) return time();
        dt = detail::clamp_dt(dt);
        const double reach = settings.max_drift * dt;
        s_.now += dt;
        s_.delay = detail::clamp(s_.wanted, s_.delay - reach, s_.delay + reach);
        s_.may_measure = 1;
        return time();
    }

    // In the sender's seconds, and 0 before the first packet. It goes back only when the delay jumps, or the sender
    // starts again.
    [[nodiscard]] double time() const { return s_.now - s_.delay; }

    // Seconds from time() to the newest packet. It is below 0 while data is overdue.
    [[nodiscard]] double buffered() const { return s_.newest - time(); }

    // Forgets the connection.
    void reset() { s_ = {}; }

private:
    static constexpr int most_ages = 64;
    static constexpr double first_delay = 0.1;

    bool valid() const {
        return DAMPKIT_REQUIRE(settings.margin >= 0 && settings.margin < unlimited, BAD_MARGIN,
                               "dampkit: margin must be 0 or more, and finite") &&
               DAMPKIT_REQUIRE(settings.max_delay >= 0, BAD_MAX_DELAY, "dampkit: max_delay must be 0 or more") &&
               DAMPKIT_REQUIRE(settings.max_drift >= 0 && settings.max_drift <= 1, BAD_MAX_DRIFT,
                               "dampkit: max_drift must be from 0 to 1");
    }

    void start(double stamp) {
        reset();
        s_.started = 1;
        s_.newest = stamp;
        s_.delay = s_.wanted = first_delay - stamp;
    }

    // An age is how old the newest data had got when more came, so it covers the send rate, jitter and loss at once.
    // The second greatest counts, so that one late packet does not hold the delay up.
    void measure(double age) {
        s_.may_measure = 0;
        s_.ages[static_cast<std::int64_t>(s_.measured) % most_ages] = age;
        s_.measured += 1;
        const int count = static_cast<int>(detail::lesser<double>(s_.measured, most_ages));
        double least = age;
        for (int i = 0; i < count; ++i) least = detail::lesser(least, s_.ages[i]);
        double greatest = least;
        double second = least;
        for (int i = 0; i < count; ++i) {
            if (s_.ages[i] - least > settings.max_delay) continue;
            second = detail::greater(second, detail::lesser(s_.ages[i], greatest));
            greatest = detail::greater(greatest, s_.ages[i]);
        }
        s_.wanted = second + settings.margin;
        if (std::fabs(s_.wanted - s_.delay) > settings.max_delay) s_.delay = s_.wanted;
    }

    struct {
        double started;
        double may_measure;    // 1 if time has passed since the start and the last age
        double now;            // the sum of dt since the start
        double newest;         // stamp
        double delay, wanted;  // `now` less the time to show
        double measured;       // ages in all
        double ages[most_ages];
    } s_{};
};

}  // namespace dampkit
