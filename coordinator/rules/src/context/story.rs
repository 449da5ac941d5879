//! The story: each message from a person, word for word, with what came of it.

use relay_types::{
    ids::Seq,
    text::{fenced, head_and_tail, one_line},
};

use super::{
    layout::{BlockId, Frame, Layout, PartId, Rank},
    quoting::{BRIEF, LONG, WHOLE, beginning, lengths, phrase, quoted, ticks},
    turns::{Happening, Request, Turn},
};
use crate::events::{Handoff, HandoffKind, HolderName};

/// How many turns are told whole ahead of the lists, and ahead of any older turn.
const NEWEST_TURNS: usize = 3;
const RECENT_TURNS: usize = 8;
const QUESTION_BYTES: usize = 2 << 10;
const NAMED_IMAGES: usize = 10;
/// Puts a conclusion ahead of remarks, within a rank. It is more than any event's number.
const CONCLUSION_LEAD: i64 = 1 << 40;

/// The parts of the story with their events, from which to tell afterwards what was cut.
#[derive(Default)]
pub struct Story {
    pub requests: Vec<(Seq, PartId)>,
    pub claims: Vec<(Seq, PartId)>,
}

struct Teller<'a> {
    layout: &'a mut Layout,
    story: Story,
    /// The version of this context, if it is a hop's. The header tells of that hop.
    version: Option<i32>,
    newest_claim: Option<Seq>,
    newest_summary: Option<Seq>,
    /// How many turns in which the agent spoke are newer than the one being told.
    age: usize,
    /// The message of the turn being told.
    request: Option<PartId>,
}

pub fn tell(layout: &mut Layout, turns: &[Turn<'_>], version: Option<i32>) -> Story {
    if turns.is_empty() {
        return Story::default();
    }
    layout.fixed(
        "## The story\n\nOldest first. People's messages are word for word, and the rules in them \
         still hold. What an agent said is only its claim.\n\n",
    );
    let newest = |wanted: fn(&Happening<'_>) -> bool| {
        let mut all = turns.iter().flat_map(|turn| &turn.happenings);
        all.rfind(|(_, happening)| wanted(happening))
            .map(|(seq, _)| *seq)
    };
    let mut teller = Teller {
        layout,
        story: Story::default(),
        version,
        newest_claim: newest(is_reply),
        newest_summary: newest(|happening| matches!(happening, Happening::Summary(_))),
        age: turns.iter().filter(|turn| has_reply(turn)).count(),
        request: None,
    };
    for turn in turns {
        teller.age -= usize::from(has_reply(turn));
        teller.turn(turn);
    }
    teller.story
}

impl Teller<'_> {
    fn turn(&mut self, turn: &Turn<'_>) {
        self.request = turn.request.as_ref().map(|request| self.request(request));
        if let Some(part) = self.request.filter(|_| self.age == 0 && has_reply(turn)) {
            self.layout.wish(part, BRIEF, Rank::Floor, 0);
        }
        let are_remarks = |a: &(Seq, Happening<'_>), b: &(Seq, Happening<'_>)| {
            matches!((&a.1, &b.1), (Happening::Remark(_), Happening::Remark(_)))
        };
        for run in turn.happenings.chunk_by(are_remarks) {
            let (seq, first) = &run[0];
            match first {
                Happening::Remark(_) => self.remarks(run),
                Happening::Conclusion(text) => self.conclusion(*seq, text),
                Happening::Summary(text) => self.summary(*seq, text),
                Happening::CheckFailed => self.check_failed(*seq),
                Happening::Handoff(handoff) => self.handoff(*seq, handoff),
            }
        }
    }

    fn request(&mut self, request: &Request<'_>) -> PartId {
        let Request { seq, prompt, .. } = request;
        let heading = if prompt.question.is_empty() {
            format!(
                "### Event {seq}, from {}, {}:\n",
                prompt.author, request.status
            )
        } else {
            format!(
                "The agent asked:\n{}{} answered (event {seq}):\n",
                fenced(&head_and_tail(&prompt.question, QUESTION_BYTES)),
                prompt.author
            )
        };
        let images = prompt.images.iter().take(NAMED_IMAGES);
        let images: String = images
            .map(|image| format!("With the image {}.\n", phrase(&image.label(), 200)))
            .collect();
        let forms = if prompt.text.is_empty() {
            vec![format!("{heading}{images}\n")]
        } else {
            quoted(&heading, &lengths(&prompt.text, head_and_tail), &images)
        };
        let block = self.layout.block(Frame::default());
        let part = self.message(*seq, block, forms, prompt.text.len());
        if request.status.is_open() {
            self.layout.wish(part, BRIEF, Rank::RequestInBrief, -seq);
        }
        part
    }

    /// A person's words are cut last, and the longest first.
    fn message(&mut self, seq: Seq, block: BlockId, forms: Vec<String>, bytes: usize) -> PartId {
        let part = self.layout.part(block, forms);
        self.layout
            .wish(part, BRIEF, Rank::RequestInBrief, bytes as i64);
        self.layout.wish(part, WHOLE, Rank::Request, bytes as i64);
        // One that cannot be whole does not crowd out everything else.
        self.layout.wish(part, LONG, Rank::Older, 0);
        self.story.requests.push((seq, part));
        part
    }

    /// Remarks that follow one another share a code block.
    fn remarks(&mut self, run: &[(Seq, Happening<'_>)]) {
        let texts = run.iter().filter_map(|(seq, happening)| match happening {
            Happening::Remark(text) => Some((*seq, *text)),
            _ => None,
        });
        let mut texts: Vec<_> = texts.collect();
        texts.dedup_by_key(|(_, text)| *text);
        let fences = texts.iter().map(|(_, text)| ticks(text, 3));
        let fence = fences.max_by_key(String::len).unwrap_or_default();
        let block = self.layout.block(Frame {
            opening: format!("On the way, the agent said:\n{fence}\n"),
            closing: format!("{fence}\n\n"),
            needs: self.request,
            total: None,
        });
        let bullet = if texts.len() > 1 { "- " } else { "" };
        for (seq, text) in texts {
            let forms = lengths(text, beginning).into_iter();
            let forms = forms.map(|text| format!("{bullet}{text}\n")).collect();
            self.claim(seq, block, forms, 0);
        }
    }

    fn conclusion(&mut self, seq: Seq, text: &str) {
        let label = format!("At the end, the agent claimed (event {seq}):\n");
        let forms = quoted(&label, &lengths(text, beginning), "");
        let block = self.under_request();
        self.claim(seq, block, forms, CONCLUSION_LEAD);
    }

    fn summary(&mut self, seq: Seq, text: &str) {
        let label = format!("The agent compacted its thread to this summary (event {seq}):\n");
        let forms = quoted(&label, &lengths(text, beginning), "");
        let block = self.layout.block(Frame::default());
        let part = self.layout.part(block, forms);
        // Each summary takes in the one before, so an older one is the first of the story to go.
        if self.newest_summary == Some(seq) {
            self.layout.wish(part, BRIEF, Rank::Present, 0);
            self.layout.wish(part, LONG, Rank::Lists, 0);
            self.layout.wish(part, WHOLE, Rank::Older, -seq);
        } else {
            self.layout.wish(part, WHOLE, Rank::Older, 1);
        }
        self.story.claims.push((seq, part));
    }

    /// `lead` puts it ahead of its turn's other claims, and in brief ahead of all older remarks.
    fn claim(&mut self, seq: Seq, block: BlockId, forms: Vec<String>, lead: i64) {
        let part = self.layout.part(block, forms);
        if self.newest_claim == Some(seq) {
            self.layout.wish(part, BRIEF, Rank::Floor, 1);
        }
        if self.age < RECENT_TURNS {
            let order = 2 * CONCLUSION_LEAD * self.age as i64 - lead - seq;
            let rank = if self.age < NEWEST_TURNS {
                Rank::Newest
            } else {
                Rank::Recent
            };
            self.layout.wish(part, BRIEF, rank, order);
            self.layout.wish(part, LONG, rank, order);
        }
        self.layout
            .wish(part, BRIEF, Rank::OlderInBrief, -lead - seq);
        self.layout.wish(part, WHOLE, Rank::Older, -seq);
        self.story.claims.push((seq, part));
    }

    fn check_failed(&mut self, seq: Seq) {
        let block = self.under_request();
        let line = format!("Relay ran the check, and it failed (event {seq}).\n\n");
        let rank = if self.age < RECENT_TURNS {
            Rank::Lists
        } else {
            Rank::OlderInBrief
        };
        self.layout.line(block, line, rank, -seq);
    }

    fn handoff(&mut self, seq: Seq, handoff: &Handoff) {
        if self.version == Some(handoff.context_version) {
            return;
        }
        let Handoff { from, to, note, .. } = handoff;
        let worker = if handoff.worker == HolderName::Checkout.to_string() {
            "their own machine".to_owned()
        } else {
            one_line(&handoff.worker, 100)
        };
        let line = match handoff.how {
            HandoffKind::Switch => format!("{to} moved the work to {worker} (event {seq})"),
            _ => format!("{to} took over from {from}, on {worker} (event {seq})"),
        };
        if !note.is_empty() {
            let label = format!("{line}, with this note from {from}:\n");
            let forms = quoted(&label, &lengths(note, head_and_tail), "");
            let block = self.layout.block(Frame::default());
            self.message(seq, block, forms, note.len());
        } else if handoff.how != HandoffKind::Switch {
            let block = self.under_request();
            self.layout
                .line(block, format!("{line}.\n\n"), Rank::Lists, -seq);
        }
    }

    fn under_request(&mut self) -> BlockId {
        self.layout.block(Frame {
            needs: self.request,
            ..Frame::default()
        })
    }
}

fn is_reply(happening: &Happening<'_>) -> bool {
    matches!(happening, Happening::Remark(_) | Happening::Conclusion(_))
}

fn has_reply(turn: &Turn<'_>) -> bool {
    let mut happenings = turn.happenings.iter();
    happenings.any(|(_, happening)| is_reply(happening))
}
