-- In the rows of a wave, r is a raider and C a captain.
return {
    { speed = 2, bombEvery = 1.4, rows = { "r r r r r", " r r r r " } },
    { speed = 3, bombEvery = 1, rows = { "  C C C  ", "r r r r r", " r r r r " } },
    { speed = 4, bombEvery = 0.7, rows = { "C C C C C", " r C C r ", "r r r r r" } },
}
