//! Small changes to bytes, text and JSON.

use rand::{
    Rng,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

const AWKWARD: [&str; 24] = [
    "\0",
    "\n",
    "\r\n",
    " ",
    "\u{a0}",
    "é",
    "İ",
    "–",
    "😀",
    "\u{202e}",
    "-",
    ":",
    ";",
    ",",
    "=",
    "\"",
    "/",
    "..",
    ".git",
    "0",
    "24",
    "99999999999999999999",
    "-1",
    "pm",
];

pub fn bytes(random: &mut StdRng, original: &[u8]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.random_range(1..4) {
        let start = random.random_range(0..=bytes.len());
        let end = bytes.len().min(start + random.random_range(0..12));
        let (replaced, new) = match random.random_range(0..7) {
            0 => (start..end, Vec::new()),
            1 => (start..bytes.len(), Vec::new()),
            2 => (
                start..start,
                bytes[start..end].repeat(random.random_range(1..40)),
            ),
            3 => (start..end.min(start + 1), vec![random.random()]),
            4 => (start..end, vec![0xff; end - start]),
            5 => (start..start, (*AWKWARD.choose(random).unwrap()).into()),
            _ => (start..end, (*AWKWARD.choose(random).unwrap()).into()),
        };
        bytes.splice(replaced, new);
    }
    bytes
}

pub fn text(random: &mut StdRng, original: &str) -> String {
    String::from_utf8_lossy(&bytes(random, original.as_bytes())).into_owned()
}

/// Changes one value, at any depth.
pub fn json(random: &mut StdRng, value: &mut Value) {
    let inner = match value {
        _ if random.random_ratio(1, 12) => None,
        Value::Object(fields) => fields.values_mut().choose(random),
        Value::Array(items) => items.iter_mut().choose(random),
        Value::String(words) => return *words = text(random, words),
        _ => None,
    };
    match inner {
        Some(inner) => json(random, inner),
        None => {
            let others = json!([
                null,
                true,
                -1,
                0,
                u64::MAX,
                i64::MIN,
                1e300,
                "",
                [],
                {},
                [[null]]
            ]);
            *value = others.as_array().unwrap().choose(random).unwrap().clone();
        }
    }
}
