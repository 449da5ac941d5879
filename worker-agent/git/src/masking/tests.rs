use std::path::Path;

use super::*;

/// Put together here, so that no scanner takes this file for a leak.
fn keys() -> Vec<String> {
    let body = |length: usize| {
        "Zq7"
            .repeat(length)
            .chars()
            .take(length)
            .collect::<String>()
    };
    let prefixes = [
        ("sk-proj-", 40),
        ("sk-", 48),
        ("sk_live_", 24),
        ("ghp_", 36),
        ("glpat-", 20),
        ("npm_", 36),
        ("AIza", 35),
        ("xoxb-", 30),
        ("relay1-", 90),
    ];
    let mut keys: Vec<_> = prefixes
        .iter()
        .map(|(prefix, length)| format!("{prefix}{}", body(*length)))
        .collect();
    keys.extend([
        format!("AKIA{}", body(16).to_uppercase()),
        format!("eyJ{0}.eyJ{0}.{0}", body(20)),
        format!("postgres://app:{}@db/app", body(12)),
        format!("Authorization: Bearer {}", body(30)),
        format!("DB_PASSWORD={}", body(12)),
        format!(
            "-----BEGIN {1}-----\n{0}\n{0}\nZq7=\n-----END {1}-----",
            body(64),
            "EC PRIVATE KEY"
        ),
        format!(
            r"-----BEGIN {1}-----\n{0}\n{0}\n-----END {1}-----",
            body(64),
            "PRIVATE KEY"
        ),
        "correct Zq7 horse battery é".to_owned(),
    ]);
    keys
}

fn masker() -> Masker {
    let masker = Masker::default();
    masker.learn_file("PHRASE='correct Zq7 horse battery é'".as_bytes());
    masker
}

#[test]
fn each_shape_is_masked_wherever_a_stream_is_split() {
    let masker = masker();
    for key in keys() {
        let text = format!("Hé, the key is {key} and that is all there is.");
        let whole = masker.mask(&text);
        assert!(
            whole.starts_with("Hé, the key is ")
                && whole.contains(MASK)
                && !whole.to_lowercase().contains("zq"),
            "{whole}"
        );

        let mut streamed = String::new();
        let mut shown = 0;
        for (end, _) in text.char_indices() {
            let settled = masker.settled(&text[..end]).max(shown);
            streamed += &masker.mask_part(&text[..end], shown..settled);
            shown = settled;
        }
        assert!(
            whole.starts_with(&streamed) && streamed.contains("that is all"),
            "{streamed}"
        );
    }
}

#[test]
fn a_cut_through_a_secret_shows_neither_half() {
    let masker = masker();
    for key in keys() {
        let text = format!("before {key} after");
        for (cut, _) in text.char_indices() {
            let halves =
                masker.mask_part(&text, 0..cut) + &masker.mask_part(&text, cut..text.len());
            assert!(!halves.to_lowercase().contains("zq"), "{halves}");
        }
    }
}

#[test]
fn ordinary_text_is_left_alone() {
    let text = "commit 4b825dc642cb6eb9a060e54bf8d69288fbee4904, \
                task-management-for-everybody-here, sk-learn-is-a-library-of-note, \
                MAX_TOKENS=100000000, API_KEY=$OPENAI_KEY, password = form['password'], \
                https://example.com:8080/a@b, postgres://app:${PASSWORD}@db, \
                if line == \"-----BEGIN PRIVATE KEY-----\" { parse() }";
    assert_eq!(Masker::default().mask(text), text);
}

#[test]
fn a_secret_file_gives_the_same_values_however_it_was_saved() {
    let clean = "# Settings\n\
                 export ONE=first-value # why\n\
                 TWO = \"second value\"\n\
                 #OLD=third-value\n\
                 PASS=letmein\n\
                 MODE=production\n\
                 HOST=127.0.0.1\n\
                 PIN=123\n\
                 machine db login app password fourth-value\n\
                 db:5432:*:app:fifth-value\n";
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [clean.as_bytes(), windows.as_bytes(), &utf16] {
        let masker = Masker::default();
        masker.learn_file(saved);
        assert_eq!(
            masker.values().iter().collect::<Vec<_>>(),
            [
                "fifth-value",
                "first-value",
                "fourth-value",
                "letmein",
                "second value",
                "third-value"
            ]
        );
    }
}

#[test]
fn a_command_that_writes_a_secret_file_gives_its_values_away_first() {
    let masker = Masker::default();
    masker.learn_command("RUST_LOG=relay-debug cargo test");
    masker.learn_command(r#"printf 'ONE=first-value\nTWO="second value"\n' >config/.env.local"#);
    assert_eq!(
        masker.values().iter().collect::<Vec<_>>(),
        ["first-value", "second value"]
    );
}

#[test]
fn secret_files_are_told_from_their_templates_and_from_source() {
    for name in [
        ".env",
        "web/.env.production",
        "prod.env",
        "ID_RSA",
        "tls.key",
    ] {
        assert!(relay_packs::is_secret_name(Path::new(name)), "{name}");
    }
    for name in [
        ".env.example",
        "sample.env",
        "id_rsa.pub",
        "environment.rs",
        "monkey",
    ] {
        assert!(!relay_packs::is_secret_name(Path::new(name)), "{name}");
    }
    let header = format!("-----BEGIN OPENSSH {}-----", "PRIVATE KEY");
    assert!(
        holds_a_private_key(header.as_bytes())
            && holds_a_private_key(format!(r#"{{"private_key": "{header}"#).as_bytes())
    );
    assert!(!holds_a_private_key(
        format!("const HEADER: &str = \"{header}\";").as_bytes()
    ));
}
