// The problems, with their judges' samples. This is constant data, so it costs nothing at start-up.
#include "contest/entry.hpp"

namespace gridpick::contest {
namespace {

constexpr Format seating{
    .header = "r c", .body = Body::letters, .symbols = {.hole = 'x'}, .cases = Cases::counted};
constexpr std::string_view seating_sample =
    "4\n2 3\n...\n...\n2 3\nx.x\nxxx\n2 3\nx.x\nx.x\n10 10\n....x.....\n"
    "..........\n..........\n..x.......\n..........\nx...x.x...\n.........x\n"
    "...x......\n........x.\n.x...x....\n";

constexpr auto entries = std::to_array<Entry>({
    {.id = "boj1799",
     .title = "BOJ 1799 Bishop",
     .format = {.header = "n", .body = Body::numbers, .symbols = {.open = '1', .hole = '0'}},
     .limits = {.rows = {1, 10}},
     .task = {.rule = "bishops"},
     .allowance = {.seconds = 10, .megabytes = 128},
     .samples = {"5\n1 1 0 1 1\n0 1 0 0 0\n1 0 1 0 1\n1 0 0 0 0\n1 0 1 1 1\n"}},

    {.id = "boj1941",
     .title = "BOJ 1941 Seven Princesses",
     .format = {.body = Body::letters, .symbols = {.open = 'Y', .majority = 'S'}},
     .limits = {.rows = {5, 5}},
     .task = {.question = Question::count, .rule = "regions", .size = 7},
     .allowance = {.seconds = 2, .megabytes = 256},
     .samples = {"YYYYY\nSYSYS\nYYYYY\nYSYYS\nYYYYY\n"}},

    {.id = "poj2458",
     .title = "POJ 2458 / USACO Rigging the Bovine Election",
     .format = {.body = Body::letters, .symbols = {.open = 'H', .majority = 'J'}},
     .limits = {.rows = {5, 5}},
     .task = {.question = Question::count, .rule = "regions", .size = 7},
     .samples = {"HHHHH\nJHJHJ\nHHHHH\nHJHHJ\nHHHHH\n"}},

    {.id = "abc211e",
     .title = "AtCoder ABC211 E Red Polyomino",
     .format = {.header = "n\nk", .body = Body::letters, .symbols = {.hole = '#'}},
     .limits = {.number = {1}},
     .tried = Limits{.rows = {1, 8}, .number = {1, 8}, .cap = Cap::area},
     .task = {.question = Question::count, .rule = "regions"},
     .samples = {"3\n5\n#.#\n...\n..#\n", "2\n2\n#.\n.#\n",
                 "8\n8\n........\n........\n........\n........\n........\n........\n"
                 "........\n........\n"}},

    {.id = "gcj-no-cheating",
     .title = "Code Jam 2008 Round 3 No Cheating",
     .format = seating,
     .limits = {.rows = {1, 80}, .cases = {1, 20}},
     .task = {.rule = "ferzes", .offsets = {{{0, 1}}}, .prefix = "Case #{}: "},
     .samples = {seating_sample}},

    {.id = "boj1014",
     .title = "BOJ 1014 Cheating",
     .format = seating,
     .limits = {.rows = {1, 10}, .cases = {1, 20}},
     .task = {.rule = "ferzes", .offsets = {{{0, 1}}}},
     .samples = {seating_sample}},

    {.id = "uva639",
     .title = "UVa 639 / BOJ 4672 Don't Get Rooked",
     .format = {.header = "n",
                .body = Body::letters,
                .symbols = {.wall = 'X'},
                .cases = Cases::ended,
                .end = "0"},
     .limits = {.rows = {1, 4}},
     .task = {.rule = "rooks"},
     .samples = {"4\n.X..\n....\nXX..\n....\n2\nXX\n.X\n3\n.X.\nX.X\n.X.\n3\n...\n.XX\n.XX\n"
                 "4\n....\n....\n....\n....\n0\n"}},

    {.id = "luogu1263",
     .title = "Luogu P1263 / CEOI 2002 Royal Guards",
     .format = {.header = "r c",
                .body = Body::numbers,
                .symbols = {.open = '0', .hole = '1', .wall = '2'}},
     .limits = {.rows = {1, 200}},
     .task = {.question = Question::placement, .rule = "rooks"},
     .samples = {"3 4\n2 0 0 0\n2 2 2 1\n0 1 0 2\n"}},

    {.id = "algospot-bishops",
     .title = "Algospot BISHOPS / Jungol 1290",
     .format =
         {.header = "n", .body = Body::letters, .symbols = {.wall = '*'}, .cases = Cases::counted},
     .limits = {.rows = {1, 8}, .cases = {1, 100}},
     .task = {.rule = "bishops"},
     .samples = {"3\n5\n.....\n.....\n.....\n.....\n.....\n8\n..**.*.*\n**.***.*\n*.**...*\n"
                 ".*.**.**\n*.**.*.*\n..**.*.*\n...*.*.*\n**.*.*.*\n8\n*.*.*.*.\n.*.*.*.*\n"
                 "*.*.*.*.\n.*.*.*.*\n*.*.*.*.\n.*.*.*.*\n*.*.*.*.\n.*.*.*.*\n"}},

    {.id = "luogu3355",
     .title = "Luogu P3355 / LibreOJ 6226 Knight Coexistence",
     .format = {.header = "n m", .body = Body::listed, .symbols = {.hole = 'x'}},
     .limits = {.rows = {1, 200}, .cap = Cap::below_area},
     .task = {.rule = "knights"},
     .samples = {"3 2\n1 1\n3 3\n"}},

    {.id = "luogu2704",
     .title = "Luogu P2704 / NOI 2001 Artillery",
     .format = {.header = "r c", .body = Body::letters, .symbols = {.open = 'P', .hole = 'H'}},
     .limits = {.rows = {1, 100}, .columns = Range{1, 10}},
     .task = {.rule = "wazirs", .offsets = {{{0, 2}, {2, 0}}}},
     .samples = {"5 4\nPHPP\nPPHH\nPPPP\nPHPP\nPHHP\n"}},

    {.id = "luogu1879",
     .title = "Luogu P1879 / USACO Corn Fields",
     .format = {.header = "r c", .body = Body::numbers, .symbols = {.open = '1', .hole = '0'}},
     .limits = {.rows = {1, 12}},
     .task = {.question = Question::count, .rule = "wazirs", .modulus = 100'000'000},
     .samples = {"2 3\n1 1 1\n0 1 0\n"}},

    {.id = "poj1321",
     .title = "POJ 1321 Chessboard Problem",
     .format = {.header = "n k",
                .body = Body::letters,
                .symbols = {.open = '#', .hole = '.'},
                .cases = Cases::ended,
                .end = "-1 -1"},
     .limits = {.rows = {1, 8}, .cap = Cap::side},
     .tried = Limits{.rows = {1, 8}, .number = {1}, .cap = Cap::side},
     .task = {.question = Question::count, .rule = "rooks"},
     .samples = {"2 1\n#.\n.#\n4 4\n...#\n..#.\n.#..\n#...\n-1 -1\n"}},

    {.id = "cses1624",
     .title = "CSES 1624 Chessboard and Queens",
     .format = {.body = Body::letters, .symbols = {.hole = '*'}},
     .limits = {.rows = {8, 8}},
     .task = {.question = Question::count, .rule = "queens", .size = 8},
     .samples = {"........\n........\n..*.....\n........\n........\n.....**.\n...*....\n"
                 "........\n"}},

    {.id = "uva11195",
     .title = "UVa 11195 Another n-Queen Problem",
     .format = {.header = "n",
                .body = Body::letters,
                .symbols = {.hole = '*'},
                .cases = Cases::ended,
                .end = "0"},
     .limits = {.rows = {3, 15}, .cases = {1, 10}},
     // Another copy of the statement has 3 < n < 15.
     .tried = Limits{.rows = {4, 14}, .cases = {1, 10}},
     .task = {.question = Question::count,
              .rule = "queens",
              .size = Task::as_side,
              .prefix = "Case {}: "},
     .samples = {"8\n........\n........\n........\n........\n........\n........\n........\n"
                 "........\n4\n.*..\n....\n....\n....\n0\n"}},

    {.id = "boj9663",
     .title = "BOJ 9663 N-Queen",
     .format = {.header = "n"},
     .limits = {.rows = {1, 14}},
     .task = {.question = Question::count, .rule = "queens", .size = Task::as_side},
     .samples = {"8\n"}},

    {.id = "uva861",
     .title = "UVa 861 Little Bishops",
     .format = {.header = "n k", .cases = Cases::ended, .end = "0 0"},
     .limits = {.rows = {1, 8}, .cap = Cap::area},
     .task = {.question = Question::count, .rule = "bishops"},
     .samples = {"8 6\n4 4\n0 0\n"}},

    {.id = "sgu221",
     .title = "SGU 221 Big Bishops",
     .format = {.header = "n k"},
     .limits = {.rows = {1, 50}, .cap = Cap::area},
     .task = {.question = Question::count, .rule = "bishops"},
     .samples = {"4 4\n", "8 6\n"}},

    {.id = "sgu223",
     .title = "SGU 223 Little Kings",
     .format = {.header = "n k"},
     .limits = {.rows = {1, 10}, .cap = Cap::area},
     .task = {.question = Question::count, .rule = "kings"},
     .samples = {"3 2\n", "4 4\n"}},

    {.id = "sgu224",
     .title = "SGU 224 Little Queens",
     .format = {.header = "n k"},
     .limits = {.rows = {1, 10}, .cap = Cap::area},
     .task = {.question = Question::count, .rule = "queens"},
     .samples = {"3 2\n", "4 4\n"}},

    {.id = "sgu225",
     .title = "SGU 225 Little Knights",
     .format = {.header = "n k"},
     .limits = {.rows = {1, 10}, .cap = Cap::area},
     .task = {.question = Question::count, .rule = "knights"},
     .samples = {"3 2\n", "4 4\n"}},

    {.id = "cses2176",
     .title = "CSES 2176 Counting Bishops",
     .format = {.header = "n k"},
     .limits = {.rows = {1, 500}, .number = {1}, .cap = Cap::area},
     .task = {.question = Question::count, .rule = "bishops", .modulus = 1'000'000'007},
     .samples = {"5 4\n"}},

    {.id = "boj2570",
     .title = "BOJ 2570 Bishop 2",
     .format = {.header = "n\nm", .body = Body::listed, .symbols = {.wall = '#'}},
     .limits = {.rows = {1, 100}, .cap = Cap::area},
     .task = {.rule = "bishops"},
     .samples = {"5\n1\n3 3\n"}},

    {.id = "boj9525",
     .title = "BOJ 9525 (rooks among pawns)",
     .format = {.header = "n", .body = Body::letters, .symbols = {.wall = 'X'}},
     .limits = {.rows = {1, 100}},
     .task = {.rule = "rooks"}},
});

}  // namespace

std::span<const Entry> catalogue() { return entries; }

}  // namespace gridpick::contest
