//! Made-up sentences and names, from a seed.

use rand::{Rng, rngs::StdRng, seq::IndexedRandom};

const THINGS: [&str; 12] = [
    "invoice",
    "ledger",
    "session",
    "webhook",
    "importer",
    "scheduler",
    "export",
    "tenant",
    "refund",
    "index",
    "upload",
    "quota",
];
const VERBS: [&str; 8] = [
    "retries",
    "rounds",
    "skips",
    "locks",
    "rewrites",
    "validates",
    "drops",
    "reorders",
];
const CLAUSES: [&str; 8] = [
    "when the batch is empty",
    "before the transaction commits",
    "only on the second attempt",
    "unless the flag is set",
    "for accounts made before March",
    "after a time-out",
    "once per worker, not once per job",
    "même quand la devise n'a pas de centimes",
];

pub fn thing(random: &mut StdRng) -> &'static str {
    THINGS.choose(random).unwrap()
}

/// A name that nothing else in the thread has.
pub fn name(random: &mut StdRng) -> String {
    format!("{}_{:05x}", thing(random), random.random_range(0..1 << 20))
}

/// Whole sentences, of at least `bytes` bytes. A long text has paragraphs.
pub fn sentences(random: &mut StdRng, bytes: usize) -> String {
    let mut text = String::new();
    while text.len() < bytes {
        if !text.is_empty() {
            text += if text.len() > 250 && random.random_ratio(1, 3) {
                "\n\n"
            } else {
                " "
            };
        }
        text += &format!(
            "`{}` {} the {} {}.",
            name(random),
            VERBS.choose(random).unwrap(),
            thing(random),
            CLAUSES.choose(random).unwrap()
        );
    }
    text
}

/// What a program prints.
pub fn log(random: &mut StdRng, lines: usize) -> String {
    let line = |number| format!("[{number:04}] {} took {} ms\n", name(random), number * 7);
    (0..lines).map(line).collect()
}
