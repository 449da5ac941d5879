//! Fits a document to its budget. Each part comes in a few lengths, and each length is wished for
//! at some rank. The wishes are granted in the order of their ranks, as far as there is room.

/// No context is longer.
pub const MAX_BYTES: usize = 64 << 10;
/// What is merely good to have never takes a context past this.
pub const ORDINARY_BYTES: usize = 16 << 10;
/// What [`Rank::Floor`] may take ahead of people's messages.
const FLOOR_BYTES: usize = 6 << 10;
/// Room for a list's last line, which counts what it does not show.
const MORE_BYTES: usize = 32;

/// The first is the last to be cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The little without which nobody could go on.
    Floor,
    /// Both ends of every message from a person.
    RequestInBrief,
    Request,
    /// Where the work stands: goal, plan, files, tests and failures.
    Present,
    /// What the agent said in the newest turns.
    Newest,
    /// The rest of each list.
    Lists,
    /// What it said in the turns just before those.
    Recent,
    OlderInBrief,
    Older,
    /// Longer outputs, and searches.
    Extra,
}

/// Up to which place the entries of a list come at each rank. Any beyond the last are not shown.
pub type Quotas = [(usize, Rank)];

#[derive(Clone, Copy)]
pub struct BlockId(usize);

#[derive(Clone, Copy)]
pub struct PartId(usize);

/// Parts that share a frame, such as a title. The frame shows only if a part does.
#[derive(Default)]
pub struct Frame {
    pub opening: String,
    pub closing: String,
    /// A part without which these make no sense.
    pub needs: Option<PartId>,
    /// For a list that says how many entries it leaves out, how many there are in all.
    pub total: Option<i64>,
}

#[derive(Default)]
pub struct Layout {
    blocks: Vec<Block>,
    parts: Vec<Part>,
    wishes: Vec<Wish>,
    used: usize,
}

struct Block {
    frame: Frame,
    parts: Vec<PartId>,
    is_shown: bool,
}

struct Part {
    block: BlockId,
    /// The shortest first.
    forms: Vec<String>,
    shown: Option<usize>,
}

struct Wish {
    rank: Rank,
    /// Within a rank, the lowest goes first.
    order: i64,
    part: PartId,
    form: usize,
}

/// The rank of the entry that has `ahead` more important ones ahead of it.
pub fn rank_in(quotas: &Quotas, ahead: usize) -> Option<Rank> {
    let quota = quotas.iter().find(|(most, _)| ahead < *most);
    quota.map(|(_, rank)| *rank)
}

impl Layout {
    /// Adds text that is always shown.
    pub fn fixed(&mut self, text: impl Into<String>) {
        let opening = text.into();
        self.used += opening.len();
        let block = self.block(Frame {
            opening,
            ..Frame::default()
        });
        self.blocks[block.0].is_shown = true;
    }

    pub fn block(&mut self, frame: Frame) -> BlockId {
        self.blocks.push(Block {
            frame,
            parts: Vec::new(),
            is_shown: false,
        });
        BlockId(self.blocks.len() - 1)
    }

    /// `forms` has at least one, and the shortest first.
    pub fn part(&mut self, block: BlockId, forms: Vec<String>) -> PartId {
        let id = PartId(self.parts.len());
        self.blocks[block.0].parts.push(id);
        self.parts.push(Part {
            block,
            forms,
            shown: None,
        });
        id
    }

    /// Wishes for a form of the part, or for its longest if it has no such form.
    pub fn wish(&mut self, part: PartId, form: usize, rank: Rank, order: i64) {
        let form = form.min(self.parts[part.0].forms.len() - 1);
        self.wishes.push(Wish {
            rank,
            order,
            part,
            form,
        });
    }

    /// Adds a part that has one form.
    pub fn line(&mut self, block: BlockId, text: String, rank: Rank, order: i64) -> PartId {
        let part = self.part(block, vec![text]);
        self.wish(part, 0, rank, order);
        part
    }

    /// Grants the wishes, and leaves `reserved` bytes free.
    pub fn fill(&mut self, reserved: usize) {
        let mut wishes = std::mem::take(&mut self.wishes);
        wishes.sort_by_key(|wish| (wish.rank, wish.order));
        self.used += reserved;
        let floor = MAX_BYTES.min(self.used + FLOOR_BYTES);
        let mut put_off = Vec::new();
        for wish in wishes {
            // What the floor had no room for comes first once the messages are in.
            if wish.rank >= Rank::Present {
                for earlier in put_off.drain(..) {
                    self.grant(&earlier, MAX_BYTES);
                }
            }
            let limit = match wish.rank {
                Rank::Floor => floor,
                Rank::Extra => ORDINARY_BYTES,
                _ => MAX_BYTES,
            };
            if !self.grant(&wish, limit) && wish.rank == Rank::Floor {
                put_off.push(wish);
            }
        }
        for wish in put_off {
            self.grant(&wish, MAX_BYTES);
        }
    }

    pub fn is_shown(&self, part: PartId) -> bool {
        self.parts[part.0].shown.is_some()
    }

    /// Whether it is shown in its longest form.
    pub fn is_whole(&self, part: PartId) -> bool {
        let part = &self.parts[part.0];
        part.shown == Some(part.forms.len() - 1)
    }

    pub fn text(&self) -> String {
        let mut text = String::with_capacity(self.used);
        for block in self.blocks.iter().filter(|block| block.is_shown) {
            let parts = block.parts.iter().map(|part| &self.parts[part.0]);
            let shown: Vec<_> = parts.filter_map(Part::shown_form).collect();
            text += &block.frame.opening;
            text += &shown.concat();
            if let Some(more @ 1..) = block.frame.total.map(|total| total - shown.len() as i64) {
                text += &format!("- and {more} more\n");
            }
            text += &block.frame.closing;
        }
        text
    }

    /// Says whether the part is then at least that long.
    fn grant(&mut self, wish: &Wish, limit: usize) -> bool {
        let part = &self.parts[wish.part.0];
        let block = &self.blocks[part.block.0];
        if part.shown >= Some(wish.form) {
            return true;
        }
        let frame_bytes = if block.is_shown { 0 } else { block.frame.len() };
        let before = part.shown_form().map_or(0, str::len);
        let used = self.used + frame_bytes + part.forms[wish.form].len() - before;
        let is_orphan = block.frame.needs.is_some_and(|part| !self.is_shown(part));
        if used > limit || is_orphan {
            return false;
        }
        self.used = used;
        self.blocks[part.block.0].is_shown = true;
        self.parts[wish.part.0].shown = Some(wish.form);
        true
    }
}

impl Frame {
    /// A section whose parts each end with an empty line.
    pub fn section(title: &str) -> Self {
        Self {
            opening: format!("## {title}\n\n"),
            ..Self::default()
        }
    }

    /// Parts that are lines of a list, under `opening`.
    pub fn list(opening: impl Into<String>, total: i64) -> Self {
        Self {
            opening: opening.into(),
            closing: "\n".to_owned(),
            needs: None,
            total: Some(total),
        }
    }

    fn len(&self) -> usize {
        self.opening.len() + self.closing.len() + self.total.map_or(0, |_| MORE_BYTES)
    }
}

impl Part {
    fn shown_form(&self) -> Option<&str> {
        Some(&self.forms[self.shown?])
    }
}
