//! What a person meant by a message, without the wrapping that Codex's clients put around it.

use std::{fs::File, io::Read, path::Path};

use relay_types::prompts::ATTACHED;
use serde::Deserialize;

use super::{
    events,
    protocol::{Answers, InputPart, Question},
};
use crate::{
    outside::without_links,
    said::{Entry, PromptImage, Said},
};

/// The editor, the app and the terminal's `/ide` put their context first, and then one of these.
const REQUEST_HEADINGS: [&str; 2] = ["## My request for Codex:", "## My request:"];
const EDITOR_HEADING: &str = "# Context from my IDE setup:";
const OPEN_TABS: &str = "## Open tabs:";
const ANSWERS_OPEN: &str = "<send_user_message_question_reply>";
const ANSWERS_CLOSE: &str = "</send_user_message_question_reply>";
/// A message that begins with one of these has a plan from its second line on.
const PLAN_OPENINGS: [&str; 2] = [
    "PLEASE IMPLEMENT THIS PLAN:",
    "A previous agent produced the plan below",
];
const MAX_ATTACHMENT_BYTES: u64 = 1 << 20;

/// The answer to a question that did not stop the agent's turn.
#[derive(Deserialize)]
struct LateAnswer {
    question: String,
    answer: String,
}

/// `copies` are the message's images as the model got them, if they are known. A pasted image's
/// own file is soon gone.
pub fn entries(parts: &[InputPart], copies: &[String], root: &Path) -> Vec<Entry> {
    let texts: Vec<_> = parts
        .iter()
        .filter_map(|part| part.text.as_deref())
        .collect();
    let text = texts.join("\n");
    let images = images(parts, copies);
    let (context, request) = split_request(&text);
    if let Some(answers) = late_answers(request).filter(|_| images.is_empty()) {
        return answers;
    }
    let mut entries = Vec::new();
    let mut text = request.to_owned();
    if PLAN_OPENINGS
        .iter()
        .any(|opening| request.starts_with(opening))
        && let Some((_, plan)) = request.split_once('\n')
    {
        entries.push(events::prose_plan(plan.trim().to_owned()).into());
        "Implement the plan.".clone_into(&mut text);
    }
    let mut notes = editor_notes(context, root);
    notes.extend(parts.iter().filter_map(|part| note(part, root)));
    if !notes.is_empty() {
        text = format!("{text}\n\n{ATTACHED}\n{}", notes.join("\n"))
            .trim_start()
            .to_owned();
    }
    // Every prompt has some text, and this is what the terminal gives an image alone.
    if text.trim().is_empty() && !images.is_empty() {
        "[Image #1]".clone_into(&mut text);
    }
    if !text.trim().is_empty() {
        entries.push(Entry::Said(Said {
            text,
            images,
            ..Default::default()
        }));
    }
    entries
}

/// A client's context, and the person's own request.
pub fn split_request(text: &str) -> (&str, &str) {
    let is_wrapped = text.trim_start().starts_with(['#', '<']);
    let heading = REQUEST_HEADINGS.iter().find_map(|heading| {
        let mut places = text.match_indices(heading).map(|(at, _)| at);
        let at = places.find(|at| *at == 0 || text[..*at].ends_with('\n'))?;
        Some((&text[..at], text[at + heading.len()..].trim()))
    });
    heading.filter(|_| is_wrapped).unwrap_or(("", text))
}

/// What the person chose or typed, for each question that they answered.
pub fn answers(questions: &[Question], given: &Answers) -> Vec<Said> {
    let answered = |question: &Question| {
        let lines = &given.answers.get(&question.id)?.answers;
        let chosen = question
            .options
            .iter()
            .flatten()
            .filter(|option| lines.contains(&option.label));
        let mut asked = question.question.clone();
        for option in chosen.filter(|option| !option.description.is_empty()) {
            asked += &format!("\n{}: {}", option.label, option.description);
        }
        let text = if question.is_secret {
            "[masked]".to_owned()
        } else {
            lines.join("\n")
        };
        answer(asked, &text)
    };
    questions.iter().filter_map(answered).collect()
}

/// `None` for a question that was passed over.
pub fn answer(question: String, text: &str) -> Option<Said> {
    let lines: Vec<_> = text
        .lines()
        .map(|line| line.strip_prefix("user_note: ").unwrap_or(line))
        .collect();
    let text = lines.join("\n");
    (!text.trim().is_empty()).then(|| Said {
        question,
        ..Said::words(text)
    })
}

/// The terminal keeps a long objective in a file, and gives Codex a sentence that points to it.
pub fn whole_objective(objective: String) -> String {
    let path = objective
        .strip_prefix("Read the Codex goal objective file at ")
        .and_then(|rest| rest.strip_suffix(" before continuing."));
    path.and_then(|path| attachment(Path::new(path), "goal-objective"))
        .unwrap_or(objective)
}

fn late_answers(text: &str) -> Option<Vec<Entry>> {
    let list = text
        .trim()
        .strip_prefix(ANSWERS_OPEN)?
        .strip_suffix(ANSWERS_CLOSE)?;
    let answers: Vec<LateAnswer> = serde_json::from_str(list).ok()?;
    let said = answers
        .into_iter()
        .filter_map(|late| answer(late.question, &late.answer));
    Some(said.map(Entry::Said).collect())
}

fn images(parts: &[InputPart], copies: &[String]) -> Vec<PromptImage> {
    let parts: Vec<_> = parts.iter().filter(|part| part.is_image()).collect();
    // Codex makes no copy of an image that it cannot read, and the rest then cannot be told apart.
    let copies = if copies.len() == parts.len() {
        copies
    } else {
        &[]
    };
    let image = |(place, part): (usize, &&InputPart)| {
        let name = part
            .path
            .as_deref()
            .map_or_else(|| format!("image {}", place + 1), PromptImage::name_of);
        match (copies.get(place).or(part.url.as_ref()), &part.path) {
            (Some(url), _) => PromptImage::from_data_url(name, url),
            (None, Some(path)) => PromptImage::from_file(path),
            (None, None) => PromptImage::missing(name, "only the model's provider has it"),
        }
    };
    parts.iter().enumerate().map(image).collect()
}

/// What "this" in a request may mean: the active file, the selection and the files mentioned.
/// Which other tabs were open is noise.
fn editor_notes(context: &str, root: &Path) -> Vec<String> {
    let root = format!("{}/", root.display());
    let mut in_tabs = false;
    let mut notes = Vec::new();
    for line in context.lines() {
        in_tabs = line == OPEN_TABS || in_tabs && line.starts_with("- ");
        if in_tabs || line.is_empty() || line == EDITOR_HEADING {
            continue;
        }
        let Some(heading) = line.strip_prefix("## ") else {
            notes.push(line.to_owned());
            continue;
        };
        let file = heading.rsplit_once(": ").map(|(_, path)| Path::new(path));
        notes.push(
            match file.and_then(|file| attachment(file, "pasted-text")) {
                Some(pasted) => format!("Pasted text:\n{pasted}"),
                None => heading.replace(&root, ""),
            },
        );
    }
    notes
}

/// A line for a part that is neither words nor an image.
fn note(part: &InputPart, root: &Path) -> Option<String> {
    if part.text.is_some() || part.is_image() {
        return None;
    }
    let (Some(name), Some(path)) = (&part.name, &part.path) else {
        return Some(format!(
            "An input of the kind {:?}, which stayed behind",
            part.kind
        ));
    };
    let what = if part.kind == "skill" {
        "The skill"
    } else {
        "A mention of"
    };
    let is_file = !path.to_string_lossy().contains("://");
    Some(match without_links(&root.join(path)).strip_prefix(root) {
        Ok(inside) if is_file => format!("{what} {name}: {}", inside.display()),
        _ => format!("{what} {name}, which is not in the repository and stayed behind"),
    })
}

/// A person's words that a client has put in a file of its own, `attachments/ID/NAME`.
fn attachment(path: &Path, name: &str) -> Option<String> {
    let path = path.canonicalize().ok()?;
    let is_clients = path.parent()?.parent()?.ends_with("attachments")
        && path.file_name()?.to_str()?.starts_with(name);
    if !is_clients || !path.is_file() {
        return None;
    }
    let mut bytes = Vec::new();
    File::open(path)
        .ok()?
        .take(MAX_ATTACHMENT_BYTES)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde_json::{Value, json};

    use super::*;

    fn read(parts: Value) -> Vec<Entry> {
        entries(
            &Vec::deserialize(parts).unwrap(),
            &[],
            Path::new("/no/shop"),
        )
    }

    fn read_text(text: &str) -> Vec<Entry> {
        read(json!([{"type": "text", "text": text}]))
    }

    fn words(text: &str) -> Entry {
        Entry::Said(Said::words(text))
    }

    #[test]
    fn the_request_comes_first_and_the_editors_context_after_it() {
        let wrapped = "# Context from my IDE setup:\n\n## Active file: /no/shop/a.py\n\n## Active \
            selection of the file:\n- x = 1\n## Open tabs:\n- a.py: a.py\n- b.py: b.py\n\n## My \
            request for Codex:\nFix this.\n";
        let plain = format!(
            "Fix this.\n\n{ATTACHED}\nActive file: a.py\nActive selection of the file:\n- x = 1"
        );
        assert_eq!(read_text(wrapped), [words(&plain)]);
        assert_eq!(read_text("## My request:\nFix it."), [words("Fix it.")]);
        for own in [
            "Why is this in the log?\n## My request:\nx",
            "# Notes\nSee ## My request: above",
            " a \n",
        ] {
            assert_eq!(read_text(own), [words(own)]);
        }
        assert_eq!(read_text(" \n"), []);
    }

    #[test]
    fn a_wrapped_plan_or_answer_is_taken_for_what_it_is() {
        assert_eq!(
            read_text("PLEASE IMPLEMENT THIS PLAN:\n# Rounding\n1. Move it\n"),
            [
                events::prose_plan("# Rounding\n1. Move it".into()).into(),
                words("Implement the plan.")
            ]
        );
        let reply = format!(
            "{ANSWERS_OPEN}\n[{{\"question\":\"Tabs?\",\"answer\":\"No\"}}]\n{ANSWERS_CLOSE}"
        );
        assert_eq!(
            read_text(&reply),
            [Entry::Said(answer("Tabs?".into(), "No").unwrap())]
        );
        let broken = reply.replace('[', "");
        assert_eq!(read_text(&broken), [words(&broken)]);
    }

    #[test]
    fn a_skill_or_a_mention_is_named_and_so_is_what_stayed_behind() {
        let parts = json!([
            {"type": "text", "text": "Go."},
            {"type": "skill", "name": "tidy", "path": "/no/shop/.agents/skills/tidy/SKILL.md"},
            {"type": "skill", "name": "mine", "path": "/no/home/SKILL.md"},
            {"type": "mention", "name": "Tracker", "path": "app://tracker"},
            {"type": "localAudio", "path": "/no/a.wav"},
        ]);
        let lines = [
            "Go.\n",
            ATTACHED,
            "The skill tidy: .agents/skills/tidy/SKILL.md",
            "The skill mine, which is not in the repository and stayed behind",
            "A mention of Tracker, which is not in the repository and stayed behind",
            "An input of the kind \"localAudio\", which stayed behind",
        ];
        assert_eq!(read(parts), [words(&lines.join("\n"))]);
    }

    #[test]
    fn words_that_a_client_put_in_a_file_are_read_back_and_no_other_file_is() {
        let home = tempfile::tempdir().unwrap();
        let file = |path: &str| {
            let path = home.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, "THE WORDS").unwrap();
            path.display().to_string()
        };
        let goal = |path| {
            whole_objective(format!(
                "Read the Codex goal objective file at {path} before continuing."
            ))
        };
        assert_eq!(goal(file("attachments/1/goal-objective.md")), "THE WORDS");
        assert!(goal(file("attachments/1/notes.md")).starts_with("Read the"));
        assert!(goal(file("private/1/goal-objective.md")).starts_with("Read the"));
        let pasted = format!(
            "## Pasted text.txt: {}\n## My request:\nWhy?",
            file("attachments/2/pasted-text.txt")
        );
        assert_eq!(
            read_text(&pasted),
            [words(&format!(
                "Why?\n\n{ATTACHED}\nPasted text:\nTHE WORDS"
            ))]
        );
    }

    #[test]
    fn an_answer_keeps_what_its_option_meant_and_a_secret_one_stays_here() {
        let questions = json!([
            {"id": "a", "question": "The column?", "options": [{"label": "Drop", "description": "For good."}]},
            {"id": "b", "question": "The key?", "isSecret": true},
            {"id": "c", "question": "Passed over?"},
        ]);
        let given = json!({"answers": {
            "a": {"answers": ["Drop", "user_note: in March"]},
            "b": {"answers": ["hunter2"]},
            "c": {"answers": []},
        }});
        let said = answers(
            &Vec::deserialize(questions).unwrap(),
            &Answers::deserialize(given).unwrap(),
        );
        let pairs: Vec<_> = said
            .iter()
            .map(|said| (&*said.question, &*said.text))
            .collect();
        assert_eq!(
            pairs,
            [
                ("The column?\nDrop: For good.", "Drop\nin March"),
                ("The key?", "[masked]")
            ]
        );
    }
}
