"""Pixel drawings for the French pack. See paint/pixels.py for the letters."""

from cardgames.engine.rummy500.cards import JACK, KING, QUEEN, Suit

PIPS = {
    Suit.SPADES: "..c.. .ccc. ccccc ccccc ..c.. .ccc.",
    Suit.HEARTS: ".c.c. ccccc ccccc ccccc .ccc. ..c..",
    Suit.DIAMONDS: "..c.. .ccc. ccccc ccccc .ccc. ..c..",
    Suit.CLUBS: ".ccc. .ccc. cc.cc ccccc ..c.. .ccc.",
}

ACES = {
    Suit.SPADES: """
        ....c....
        ...ccc...
        ..ccccc..
        .ccccccc.
        ccccccccc
        ccccccccc
        ccccccccc
        .cc.c.cc.
        ....c....
        ...ccc...
    """,
    Suit.HEARTS: """
        .ccc.ccc.
        ccccccccc
        ccccccccc
        ccccccccc
        .ccccccc.
        ..ccccc..
        ...ccc...
        ....c....
    """,
    Suit.DIAMONDS: """
        ....c....
        ...ccc...
        ..ccccc..
        .ccccccc.
        ccccccccc
        ccccccccc
        .ccccccc.
        ..ccccc..
        ...ccc...
        ....c....
    """,
    Suit.CLUBS: """
        ...ccc...
        ..ccccc..
        ..ccccc..
        ...ccc...
        .cc.c.cc.
        ccccccccc
        ccccccccc
        .cc.c.cc.
        ....c....
        ...ccc...
    """,
}

COURTS = {
    KING: """
        .g.g.g.g.
        .ggggggg.
        .grgrgrg.
        .tssssst.
        .tskskst.
        .tssssst.
        .ttsrstt.
        ..ttttt..
        .cctttcc.
        ccyctcycc
        ccycccycc
        cccyyyccc
        ccccrcccc
        ggggggggg
    """,
    QUEEN: """
        ..g.g.g..
        ..ggrgg..
        .yyyyyyy.
        .ysssssy.
        .ysksksy.
        .ysssssy.
        yyssrssyy
        yy.sss.yy
        y.ccsccyy
        .cccgccc.
        ccccccccc
        scccycccs
        .cccyccc.
        ggggggggg
    """,
    JACK: """
        ......rr.
        ..ccccr..
        .ccccccc.
        .wsssssw.
        .wsksksw.
        .wsssssw.
        ..ssrss..
        ...sss...
        .ccyyycc.
        cyccccccc
        ccycccccc
        cccyccccc
        ccccycccc
        ggggggggg
    """,
}

EVIL_QUEEN = """
    y.y.y.y.y
    .yyyyyyy.
    .pyyryyp.
    ppooooopp
    pp.ooo.pp
    pprooorpp
    ppooooopp
    pporrropp
    p.ooooo.p
    p..ooo..p
    .pppoppp.
    pppoooppp
    ppooooopp
    ppppopppp
"""

JOKER = """
    y...y...y
    rr..p..bb
    .rrpppbb.
    .rrpppbb.
    .yyyyyyy.
    .sssssss.
    .sksssks.
    .sssrsss.
    .srsssrs.
    ..srrrs..
    ...sss...
    .bbppprr.
    bb.ppp.rr
    y...y...y
"""

STAR = "..p.. ..p.. ppppp .ppp. .p.p. p...p"
CROWNED = "y.y.y yyyyy ooooo rooor ooooo .rrr."

# On a grid of three columns and seven rows, as on a real card.
PIP_PLACES = {
    2: ((1, 1), (1, 5)),
    3: ((1, 1), (1, 3), (1, 5)),
    4: ((0, 1), (2, 1), (0, 5), (2, 5)),
    5: ((0, 1), (2, 1), (1, 3), (0, 5), (2, 5)),
    6: ((0, 1), (2, 1), (0, 3), (2, 3), (0, 5), (2, 5)),
    7: ((0, 1), (2, 1), (1, 2), (0, 3), (2, 3), (0, 5), (2, 5)),
    8: ((0, 1), (2, 1), (1, 2), (0, 3), (2, 3), (1, 4), (0, 5), (2, 5)),
    9: ((0, 0), (2, 0), (0, 2), (2, 2), (1, 3), (0, 4), (2, 4), (0, 6), (2, 6)),
    10: ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2), (0, 4), (2, 4), (1, 5), (0, 6), (2, 6)),
}
