# Made-up recordings for docs/command-line.md and docs/noise.md: awk -v name=track -f recordings.awk > track.csv
function noise(size) {
    seed = (seed * 16807) % 2147483647
    return size * (seed / 2147483647 - 0.5)
}

# The share of a move that is done, with the least jerk, when this share of its time has passed.
function eased(share) {
    share = share < 0 ? 0 : share > 1 ? 1 : share
    return share ^ 3 * (10 - 15 * share + 6 * share ^ 2)
}

BEGIN {
    if (!seed) seed = 12345
    if (name == "track") {
        print "# timestamp x y"
        for (t = 0; t < 6; t += 0.02 + noise(0.02)) {
            printf "%.3f %.3f %.3f\n", t, sin(t) + 0.06 * sin(23 * t) + noise(0.08), 1.6 + 0.3 * exp(-4 * (t - 3) ^ 2) + noise(0.05)
        }
    } else if (name == "log") {
        print "time,player_id,yaw"
        for (i = 0; i < 300; ++i) {
            printf "12:00:%06.3f,7,%.1f\n", i / 50, (310 + 50 * (i > 80) + 15 * sin(i / 40) + noise(16)) % 360 - 180
        }
    } else if (name == "reach") {
        print "time,x,true_x"
        for (i = 0; i < 900; ++i) {
            t = i / 90
            x = 200 * (eased((t - 4) / 0.5) - eased((t - 6.5) / 2))
            printf "%.6f,%.3f,%.3f\n", t, x + noise(10), x
        }
    } else {
        print "frame,speed"
        for (i = 0; i < 240; ++i) printf "%d,%d\n", i, 6 * (i >= 20 && i < 100) - 6 * (i >= 150 && i < 190)
    }
}
