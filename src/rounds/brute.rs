// ANCHOR: play
/// How many sets end in a game with no unknown round.
pub fn play(game: &[u8], x: usize) -> usize {
    let mut sets = 0;
    let mut streak = 0;
    for i in 0..game.len() {
        if i > 0 && game[i] != game[i - 1] {
            streak = 0;
        }
        streak += 1;
        if streak == x {
            sets += 1;
            streak = 0;
        }
    }
    sets
}
// ANCHOR_END: play

// ANCHOR: solve
/// The most sets over all ways to fill in the unknown rounds from index `i` on.
pub fn most_sets(game: &mut [u8], x: usize, mut i: usize) -> usize {
    while i < game.len() && game[i] != b'?' {
        i += 1;
    }
    if i == game.len() {
        return play(game, x);
    }
    game[i] = b'0';
    let if_alice_won = most_sets(game, x, i + 1);
    game[i] = b'1';
    let if_bob_won = most_sets(game, x, i + 1);
    game[i] = b'?';
    if_alice_won.max(if_bob_won)
}

pub fn solve(s: &[u8]) -> Vec<usize> {
    let mut game = s.to_vec();
    let mut answers = Vec::new();
    for x in 1..=s.len() {
        answers.push(most_sets(&mut game, x, 0));
    }
    answers
}
// ANCHOR_END: solve
