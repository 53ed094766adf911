"""Pixel drawings for the Italian pack. See paint/pixels.py for the letters."""

from cardgames.engine.briscola501.cards import JACK, KING, KNIGHT, Suit

PIPS = {
    Suit.COINS: ".g. gyg gyg .g.",
    Suit.CUPS: "rrr rrr .g. ggg",
    Suit.SWORDS: ".b. .b. .b. ggg .w.",
    Suit.STICKS: ".ll .ll .l. .w. w..",
}

CROWDED_PIPS = {Suit.SWORDS: ".b. .b. .b. gwg", Suit.STICKS: ".ll .ll .w. w.."}

PIP_PLACES = {
    3: ((0, 0), (3, 6), (6, 12)),
    4: ((0, 2), (6, 2), (0, 10), (6, 10)),
    5: ((0, 0), (6, 0), (3, 6), (0, 12), (6, 12)),
    6: ((0, 0), (6, 0), (0, 6), (6, 6), (0, 12), (6, 12)),
    7: ((0, 0), (6, 0), (3, 3), (0, 6), (6, 6), (0, 12), (6, 12)),
}

EMBLEMS = {
    Suit.COINS: ".ggg. gyyyg gygyg gygyg gyyyg .ggg.",
    Suit.CUPS: "ggggg rrrrr rrrrr .rrr. ..g.. ..g.. .ggg.",
    Suit.SWORDS: "..b.. ..b.. ..b.. ..b.. ggggg ..w.. ..g..",
    Suit.STICKS: "...ll ..lll w.ll. .ll.. .llw. .w... w....",
}

ACES = {
    Suit.COINS: """
        ....r....
        ...rrr...
        .........
        ..ggggg..
        .gyyyyyg.
        gyygggyyg
        gygyyygyg
        gygyrygyg
        gygyyygyg
        gyygggyyg
        .gyyyyyg.
        ..ggggg..
        .........
        ...rrr...
        ....r....
    """,
    Suit.CUPS: """
        ....g....
        ..ggggg..
        ggggggggg
        .rrrrrrr.
        .ryryryr.
        .rrrrrrr.
        ..rrrrr..
        ...rrr...
        ....g....
        ...gyg...
        ....g....
        ....g....
        ..rrrrr..
        .ggggggg.
    """,
    Suit.SWORDS: """
        ....b....
        ...tbb...
        ...tbb...
        ...tbb...
        ...tbb...
        ...tbb...
        ...tbb...
        ...tbb...
        g..tbb..g
        ggggygggg
        ....w....
        ....w....
        ....w....
        ...grg...
    """,
    Suit.STICKS: """
        ....lll..
        ...lllll.
        ...llwll.
        l..lllll.
        .l.llll.l
        ..wllllw.
        ...lwl...
        ...lll...
        ..rrrrr..
        ...ll....
        ...ll....
        ...ww....
        ...ww....
        ...ww....
    """,
}

COURTS = {
    KING: """
        ....g.g.g
        ....ggggg
        ....grgrg
        ....sssss
        ....sksks
        ....sssss
        ....ttttt
        ...cctttc
        .scccctcc
        ..ccccycc
        ...cccycs
        ...cccycc
        ..ccccycc
        ..ccccycc
        ..ggggggg
        ....k..k.
    """,
    KNIGHT: """
        ......rr.
        .....ttt.
        .....sst.
        .....sss.
        ..scccccc
        .....ccc.
        ..w..ccc.
        .www.ccc.
        wkwwwgcgw
        ww.wwgcgw
        ...wwwkww
        ...wwwwww
        ...w.w..w
        ..w..w..w
        ..k..k..k
    """,
    JACK: """
        .......r.
        ....cccr.
        ...cccccc
        ....wsssw
        ....sksks
        .....sss.
        ....ccycc
        .sccccycc
        ....ccccs
        ....ggggg
        ....ccccc
        ....cc.cc
        .....t.t.
        .....t.t.
        ....kk.kk
    """,
}

HELD_PIP = {KING: (0, 3), KNIGHT: (0, 0), JACK: (0, 2)}
"""Where each court figure holds up its suit."""

SKETCHES = {
    Suit.COINS: ("▟█▙", "▜█▛"),
    Suit.CUPS: ("███", "▄█▄"),
    Suit.SWORDS: ("━╋━", " ┃ "),
    Suit.STICKS: (" ▄█", "▄▀ "),
}

# Terminals with 16 colours tend to have fonts without quarter blocks, too.
COARSE_SKETCHES = SKETCHES | {Suit.COINS: ("▄█▄", "▀█▀")}

ASCII_SKETCHES = {
    Suit.COINS: (".-.", "(_)"),
    Suit.CUPS: ("\\_/", "_|_"),
    Suit.SWORDS: ("-+-", " | "),
    Suit.STICKS: (" //", "// "),
}
