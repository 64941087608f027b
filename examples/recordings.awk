# Made-up recordings for the recipes of docs/command-line.md: awk -v name=track -f recordings.awk > track.csv
function noise(size) {
    seed = (seed * 16807) % 2147483647
    return size * (seed / 2147483647 - 0.5)
}

BEGIN {
    seed = 12345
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
    } else {
        print "frame,speed"
        for (i = 0; i < 240; ++i) printf "%d,%d\n", i, 6 * (i >= 20 && i < 100) - 6 * (i >= 150 && i < 190)
    }
}
