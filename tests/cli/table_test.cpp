#include <algorithm>

#include "common/messages.hpp"
#include "common/table/reader.hpp"
#include "program.hpp"

namespace {

using dampkit::cli::TableReader;

// The table as plain comma-separated text, or the error.
std::string read_in_pieces(std::string_view bytes, std::size_t piece, std::size_t header_line = 0) {
    try {
        TableReader table(
            "t.csv",
            [&](char* buffer, std::size_t size) {
                const std::size_t count = bytes.copy(buffer, std::min(size, piece));
                bytes.remove_prefix(count);
                return count;
            },
            header_line);
        const auto& columns = table.columns();
        std::string text;
        for (const auto& column : columns) text.append(column.name) += ',';
        text.back() = '\n';
        while (table.next_row()) {
            for (std::size_t i = 0; i < columns.size(); ++i) {
                const bool numeric = columns[i].content == dampkit::cli::Column::Content::numbers;
                text.append(numeric ? fmt::format("{}", table.number(i)) : fmt::format("<{}>", table.cell(i))) += ',';
            }
            text.back() = '\n';
        }
        return text;
    } catch (const dampkit::cli::Error& error) {
        return error.what();
    }
}

std::string read(const std::string& bytes) {
    std::string whole = read_in_pieces(bytes, bytes.size());
    for (const std::size_t piece : {1U, 3U}) EXPECT_EQ(read_in_pieces(bytes, piece), whole) << "in pieces of " << piece;
    return whole;
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

std::string repeated(const std::string& text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i) result += text;
    return result;
}

const std::string two_rows = "0,1200.5,2\n0.5,-3.25,4\n";
const std::string plain = "time,x,y\n" + two_rows;
const std::string unnamed = "column1,column2,column3\n" + two_rows;

TEST(Table, ReadsEverySeparator) {
    EXPECT_EQ(read(plain), plain);
    EXPECT_EQ(read("time, x, y\n0, 1200.5, 2\n0.5, -3.25, 4\n"), plain);
    EXPECT_EQ(read("time;x;y\n0;1200.5;2\n0.5;-3.25;4\n"), plain);
    EXPECT_EQ(read("time\tx\ty\n0\t1200.5\t2\n0.5\t-3.25\t4\n"), plain);
    EXPECT_EQ(read("  time     x  y\n   0  1200.5\t2 \n 0.5   -3.25  4\n"), plain);
    EXPECT_EQ(read("time,x,y,\n0,1200.5,2,\n0.5,-3.25,4,\n"), plain);
    EXPECT_EQ(read("day,at,x,\n2026-03-01,23:55,1,\n"), "day,at,x\n<2026-03-01>,<23:55>,1\n");
    EXPECT_EQ(read("time,x,y\n0,1200.5,2,\n0.5,-3.25,4,,\n"), plain);
}

TEST(Table, ReadsDecimalCommasWithAnySeparator) {
    EXPECT_EQ(read("time;x;y\n0;1200,5;2\n0,5;-3,25;4\n"), plain);
    EXPECT_EQ(read("time\tx\ty\n0\t1200,5\t2\n0,5\t-3,25\t4\n"), plain);
    EXPECT_EQ(read("time,x,y\n0,\"1200,5\",2\n\"0,5\",\"-3,25\",4\n"), plain);
    EXPECT_EQ(read("0,0;1200,5;2,0\n0,5;-3,25;4,0\n"), unnamed);
    EXPECT_EQ(read("0,0 1200,5 2,0\n0,5 -3,25 4,0\n"), unnamed);
    EXPECT_EQ(read("0,5 1,5\n1,5 2,5\n"), "column1,column2\n0.5,1.5\n1.5,2.5\n");
}

TEST(Table, ReadsOtherSpellingsOfNumbers) {
    EXPECT_EQ(read("time,x,y\n0,\"1,200.5\",+2\n.5,\u22123.25,4E+00\n"), plain);
    EXPECT_EQ(read("time;x;y\n0;1.200,5;2\n5,0e-1;-3,25;4\n"), plain);
    EXPECT_EQ(read("time;x;y\n0;1\u00A0200,5;2\n0,5;-3,25;4\n"), plain);
}

TEST(Table, TheOtherNumbersDecideWhatThreeDigitsAfterAMarkMean) {
    EXPECT_EQ(read("t;x\n0;1.200\n0,5;7\n"), "t,x\n0,1200\n0.5,7\n");
    EXPECT_EQ(read("t;x\n0;1.200\n0.5;7\n"), "t,x\n0,1.2\n0.5,7\n");
    EXPECT_EQ(read("t\tx\n0\t1,200\n0.5\t7\n"), "t,x\n0,1200\n0.5,7\n");
    EXPECT_EQ(read("t;x\n0;1,200\n0.5;0,25\n"), "t,x\n0,1.2\n0.5,0.25\n");
    EXPECT_EQ(read("t,x\n0,1.200\n"), "t,x\n0,1.2\n");
    EXPECT_EQ(read("t;x\n0;1,200\n"), "t,x\n0,1.2\n");
}

TEST(Table, RefusesANumberThatCouldMeanTwoThings) {
    EXPECT_THAT(read("t;x\n0;1.200\n"), HasSubstr("line 2, column 2 (x): \"1.200\" could mean 1.200 or 1200"));
    EXPECT_THAT(read("t,x\n0,\"1,200\"\n"), HasSubstr("\"1,200\" could mean 1200 or 1.200"));
    EXPECT_THAT(read("t;x\n0;0.5\n1;0,5\n2;1.200\n"), HasSubstr("line 4, column 2 (x): \"1.200\" could mean"));
}

TEST(Table, ReadsEveryLineEndAndEncoding) {
    EXPECT_EQ(read("time,x,y\r\n0,1200.5,2\r\n0.5,-3.25,4\r\n"), plain);
    EXPECT_EQ(read("time,x,y\r0,1200.5,2\r0.5,-3.25,4"), plain);
    EXPECT_EQ(read("\xEF\xBB\xBF" + plain), plain);
    for (const bool big_endian : {false, true}) {
        const std::string expected = "t,h\u00F6he \U0001F3A5\n0,1\n";
        EXPECT_EQ(read(utf16(u"\uFEFFt\th\u00F6he \U0001F3A5\r\n0\t1\r\n", big_endian)), expected);
        // Further down, the two halves of a character arrive in different pieces.
        EXPECT_EQ(read(utf16(u"\uFEFF" + std::u16string(99, '\n') + u"t,h\u00F6he \U0001F3A5\n0,1", big_endian)),
                  expected);
    }
    EXPECT_EQ(read("t,h\xF6he\n0,1\n"), "t,h\xF6he\n0,1\n");
}

TEST(Table, RefusesUtf16WithoutItsMark) {
    for (const bool big_endian : {false, true}) {
        for (const char16_t* const text : {u"t,x\r\n0,1\r\n", u"0\t1\n1\t2\n", u"\u65F6\u95F4,\"x\"\n0,1"}) {
            EXPECT_THAT(read(utf16(text, big_endian)), HasSubstr("UTF-16 without a byte-order mark; save it as UTF-8"));
        }
    }
}

TEST(Table, ReadsQuotedCells) {
    EXPECT_EQ(read("\"time\",\"x\",\"y\"\n\"0\",\"1200.5\",\"2\"\n\"0.5\", \"-3.25\" ,\"4\"\n"), plain);
    EXPECT_EQ(read("t,x,note\n0,1,\"a, \"\"b\"\"\n\n# c\"\n1,2,5\" disk\n"),
              "t,x,note\n0,1,<a, \"b\"\n\n# c>\n1,2,<5\" disk>\n");
    EXPECT_EQ(read("t x \"the note\"\n0 1 \"a b\"\n"), "t,x,the note\n0,1,<a b>\n");
}

TEST(Table, TextInCellsDoesNotChangeTheSeparator) {
    EXPECT_EQ(read("0\t1\ttake 2\n"), "column1,column2,column3\n0,1,<take 2>\n");
    EXPECT_EQ(read("0\t1\t2 3\n"), "column1,column2,column3,column4\n0,1,2,3\n");
    EXPECT_EQ(read("t,x,note\n0,1,went 1 2 3 4; 5\n"), "t,x,note\n0,1,<went 1 2 3 4; 5>\n");
    EXPECT_EQ(read("t;x;list\n0;1;a,1,2,3,4\n"), "t,x,list\n0,1,<a,1,2,3,4>\n");
    EXPECT_EQ(read("My camera path\n\n0, 1200.5, 2\n0.5, -3.25, 4\n"), unnamed);
}

TEST(Table, SkipsWhatStandsAroundTheData) {
    EXPECT_EQ(read("Run 3 of 5,,\n,,\n" + plain + ",,\n\n"), plain);
    EXPECT_EQ(read("Rate,60\nTake,2,indoors\n" + plain), plain);
    EXPECT_EQ(read("sep=,\nClock,Position,Position\n" + plain), plain);
    EXPECT_EQ(read("```csv\n" + plain + "```\n"), plain);
    EXPECT_EQ(read("time,x,y\ns,m,m\n" + two_rows), plain);
    EXPECT_EQ(read("# a\ntime,x,y\n# b\n0,1200.5,2\n \n#1,1,1\n0.5,-3.25,4\n"), plain);
    EXPECT_EQ(read(repeated("# a long licence\n", 500) + plain), plain);
    EXPECT_EQ(read("Camera path\n" + two_rows), unnamed);
}

TEST(Table, FindsTheHeaderInAComment) {
    EXPECT_EQ(read("# ground truth trajectory\n# file: 'a.bag'\n# time x y\n0 1200.5 2\n0.5 -3.25 4\n"), plain);
    EXPECT_EQ(read("#time,x,y\n#-----\n" + two_rows), plain);
    EXPECT_EQ(read("# time x y\n# s m m\n" + two_rows), plain);
    EXPECT_EQ(read("# Columns: time, x, y\n# Source: the lab\n" + two_rows), plain);
    EXPECT_EQ(read("#\u00A0time\u00A0x y\n" + two_rows), plain);
    EXPECT_EQ(read("# made on a Tuesday\n" + two_rows), unnamed);
}

TEST(Table, ReadsUnusualHeaders) {
    EXPECT_EQ(read("Take two, indoors\nseconds,x\n0,1\n"), "seconds,x\n0,1\n");
    EXPECT_EQ(read("time (s) x [m]\n0 1\n"), "time (s),x [m]\n0,1\n");
    EXPECT_EQ(read("time,0,1\n" + two_rows), "time,0,1\n" + two_rows);
    EXPECT_EQ(read(",x,y\n" + two_rows), ",x,y\n" + two_rows);
}

TEST(Table, SkipsAPreambleWithNumbersInIt) {
    const std::string vicon = "Trajectories,,,,\n100,,,,\n,,body:tip,,\nFrame,Sub Frame,X,Y,Z\n,,mm,mm,mm\n";
    EXPECT_EQ(read(vicon + "1,0,10,20,30\n"), "Frame,Sub Frame,X,Y,Z\n1,0,10,20,30\n");
    std::string trc =
        "PathFileType,4,(X/Y/Z),a.trc,\nDataRate,CameraRate,NumFrames,NumMarkers,Units\n100,100,3,1,mm\n"
        "Frame#,Time,tip,,\n,,X1,Y1,Z1\n";
    EXPECT_EQ(read(trc + "1,0,10,20,30\n"), "Frame#,Time,X1,Y1,Z1\n1,0,10,20,30\n");
    std::ranges::replace(trc, ',', '\t');
    EXPECT_EQ(read(trc + "\n1\t0\t10\t20\t30\n"), "Frame#,Time,X1,Y1,Z1\n1,0,10,20,30\n");
    EXPECT_EQ(read("Calibration\n1,0,0\n0,1,0\n" + plain), plain);
    EXPECT_EQ(read(repeated("Gain,2,\n", 30) + plain), plain);
    EXPECT_EQ(read("rate,count\n100,2\na,b\n1,2\n3,4\n"), "a,b\n1,2\n3,4\n");
}

TEST(Table, TextInTheMidstOfDataDoesNotMakeItAPreamble) {
    for (const char* const text : {"time,x,y\n", "lost,lost,lost\n", "-- pause --\n"}) {
        EXPECT_THAT(read("time,x,y\n0,1,2\n" + (text + two_rows)), HasSubstr("t.csv: line 3, column")) << text;
    }
    EXPECT_THAT(read(plain + "Time,Total,Mean\n1,2,3\n"), HasSubstr("line 4, column 1 (time): \"Time\" is not"));
}

TEST(Table, JoinsNamesThatOneRowLeavesAlike) {
    EXPECT_EQ(read("scorer,m,m,m,m\nbodyparts,nose,nose,tail,tail\ncoords,x,y,x,y\n0,1,2,3,4\n"),
              "coords,nose_x,nose_y,tail_x,tail_y\n0,1,2,3,4\n");
    EXPECT_EQ(read(",hip,,knee,\nFrame,X,Y,X,Y\n,mm,mm,mm,mm\n0,1,2,3,4\n"),
              "Frame,hip_X,hip_Y,knee_X,knee_Y\n0,1,2,3,4\n");
    EXPECT_EQ(read("Name,a,a,a,b\nID,1,1,1,2\n,Rot,Rot,Pos,Pos\nTime,W,X,X,X\n0,1,2,3,4\n"),
              "Time,a_Rot_W,a_Rot_X,a_Pos_X,b_Pos_X\n0,1,2,3,4\n");
    EXPECT_EQ(read("Take two, indoors\nx,x,t\n0,1,2\n"), "x,x,t\n0,1,2\n");
}

TEST(Table, TheLineOfTheHeaderCanBeGiven) {
    EXPECT_EQ(read_in_pieces("nm,450,550\n0,1,2\n", 99, 1), "nm,450,550\n0,1,2\n");
    EXPECT_EQ(read_in_pieces("5\" disk,\"a\nt;a;b\ns;m;m\nt;c;d\n0;1;2\n", 99, 2), "t,a,b\n0,1,2\n");
    EXPECT_EQ(read_in_pieces("# Layout: t a b\n# x y z\n0,1,2\n", 99, 1), "t,a,b\n0,1,2\n");
    EXPECT_EQ(read_in_pieces(repeated("1,2,3\n", 500) + plain, 99, 501), plain);
    for (const std::size_t line : {3U, 9U}) EXPECT_THAT(read_in_pieces(plain, 99, line), HasSubstr("--header-line"));
}

TEST(Table, TakesNoOtherTextForADateOrAClock) {
    for (const char* const text :
         {"1.2.3", "26-03-01", "Mar 2026", "Marker 1 23", "Sunset 2026-03-01", "20260301", "16:9", "12:60:00",
          "12:00:00:16", "13:00 PM", "12:00:00 CET", "2026-03-01 25:00", "12:00:00-", "59:58.5-/"}) {
        EXPECT_FALSE(dampkit::cli::stamp_of(text)) << text;
    }
}

TEST(Table, MissingNumbersAreNaN) {
    EXPECT_EQ(read("t,x\n0,\n1,NaN\n2,-nan(ind)\n3,NA\n4,#N/A\n5,-Inf\n6,7\n"),
              "t,x\n0,nan\n1,nan\n2,nan\n3,nan\n4,nan\n5,nan\n6,7\n");
}

TEST(Table, AFaultyFirstRowIsNotTakenForATitleOrAHeader) {
    EXPECT_EQ(read("time,x,y\n0,oops,2\n" + two_rows), "t.csv: line 2, column 2 (x): \"oops\" is not a number");
    EXPECT_EQ(read("time,x,y\noops,0,1\n" + two_rows), "t.csv: line 2, column 1 (time): \"oops\" is not a number");
    EXPECT_EQ(read("0,oops,2\n" + two_rows), "t.csv: line 1, column 2: \"oops\" is not a number");
    EXPECT_EQ(read("oops,5,2\n" + two_rows), "t.csv: line 1, column 1: \"oops\" is not a number");
    EXPECT_EQ(read("time,x,y\nnan,nan,nan\n" + two_rows), "time,x,y\nnan,nan,nan\n" + two_rows);
    EXPECT_THAT(read("time,x,y\n0,1\n" + two_rows), HasSubstr("line 2, column 3 (y): the row is short"));
    EXPECT_THAT(read("0,1\n" + two_rows), HasSubstr("line 1, column 3: the row is short"));
}

TEST(Table, RefusesRowsOfTheWrongWidth) {
    EXPECT_THAT(read(plain + "1,2\n"), HasSubstr("t.csv: line 4, column 3 (y): the row is short"));
    EXPECT_THAT(read(plain + "1,2,3,4\n"), HasSubstr("t.csv: line 4, column 4: the row is long"));
    EXPECT_THAT(read("time,x\n0,5,1,5\n1,5,2,5\n"), HasSubstr("line 2, column 3: the row is long"));
    EXPECT_THAT(read("time,x,y\n0,1\n1,2\n"), HasSubstr("line 2, column 3 (y): the row is short"));
}

TEST(Table, NamesThePlaceOfAFaultFarDownTheFile) {
    const std::string start = "t,x\n" + repeated("0,1\n", 20000);
    EXPECT_EQ(read(start + "1,1.5x\n"), "t.csv: line 20002, column 2 (x): \"1.5x\" is not a number");
    EXPECT_EQ(read(start + "#REF!,1\n"), "t.csv: line 20002, column 1 (t): \"#REF!\" is not a number");
    EXPECT_THAT(read(start + "1,1e999\n"), HasSubstr("line 20002, column 2 (x): \"1e999\" is outside the range"));
    EXPECT_THAT(read(start + "1,0.1e-999\n"), HasSubstr("\"0.1e-999\" is outside the range"));
    EXPECT_THAT(read(start + "0e-999,5e-324\n"), testing::EndsWith("\n0,5e-324\n"));
    EXPECT_EQ(read(start + "1,\"2\n3,4\n"), "t.csv: line 20002, column 2 (x): the quote is never closed");
    EXPECT_THAT(read(start + "1,\x1b[2J\n"), HasSubstr("\"\\x1b[2J\" is not a number"));
}

TEST(Table, NamesAQuoteThatIsOpenFromTheFirstRow) {
    for (const char* const table :
         {"t,x\n0,\"1\n1,2\n2,3\n", "t;x\n0;\"1\n1;2\n", "t x\n0 \"1\n1 2\n", "t,x,y\n0,\"1,2\n1,2,3\n"}) {
        EXPECT_THAT(read(table), HasSubstr("line 2, column 2: the quote is still open")) << table;
    }
}

TEST(Table, ALineMayHaveOneMegabyteAndNoMore) {
    const std::string note(1'000'000 - 4, 'a');
    EXPECT_EQ(read_in_pieces("t,x,note\n0,1," + note + "\n", 5000), "t,x,note\n0,1,<" + note + ">\n");
    EXPECT_EQ(read_in_pieces("t,x,note\n0,1,a" + note + "\n", 5000),
              "t.csv: line 2, column 1000001: the line is longer than 1 MB");
    EXPECT_EQ(read_in_pieces("t,x\n0,1\n1,\"" + repeated("2,3\n", 300000), 5000),
              "t.csv: line 3, column 2 (x): the quote is still open after 1 MB");
}

TEST(Table, SaysWhatAFileIsIfItIsNoTable) {
    EXPECT_EQ(read(""), "t.csv is empty");
    EXPECT_THAT(read("time,x\n"), HasSubstr("no row of numbers"));
    EXPECT_THAT(read("PK\3\4 1,2"), HasSubstr("workbook"));
    EXPECT_THAT(read(std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\n1,2\n", 21)), HasSubstr("not a text file"));
    EXPECT_THAT(read("\x1F\x8B\x08 1,2"), HasSubstr("compressed"));
    EXPECT_THAT(read(utf16(u"\uFEFFt,x\n0,1\n", false) + "1"), HasSubstr("line 3: the UTF-16 text is damaged"));
    EXPECT_THAT(read(utf16(u"\uFEFFt,x\n0,1\n\xD800,1\n", true)), HasSubstr("line 3: the UTF-16 text is damaged"));
}

}  // namespace
