//! All printing. Text is made harmless here, before any colour is added, so that no command can
//! forget to.

use std::io::{self, IsTerminal, Write};

use comfy_table::{Table, presets};
use console::Style;
use jiff::{Timestamp, tz::TimeZone};
use relay_proto::{
    json::to_json,
    text::{one_line, printable},
};
use serde_json::Value;

/// How a command reports.
#[derive(Clone, Copy, Default)]
pub struct Output {
    pub json: bool,
}

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Bold,
    Dim,
    Good,
    Bad,
    Warning,
    Accent,
}

/// Text in several tones. Colour appears only on a terminal.
#[derive(Default)]
pub struct Text(String);

impl Output {
    /// Prints the JSON, or else the sentence.
    pub fn report(self, json: Value, sentence: impl AsRef<str>) -> anyhow::Result<()> {
        if self.json {
            print_json(&json)
        } else {
            say(sentence)
        }
    }

    /// Prints the items as a JSON array, or else as a table.
    pub fn list<M: prost::Name, const N: usize>(
        self,
        items: &[M],
        if_empty: &str,
        header: [&str; N],
        row: impl Fn(&M) -> [String; N],
    ) -> anyhow::Result<()> {
        if self.json {
            return print_json(&items.iter().map(to_json).collect::<Result<_, _>>()?);
        }
        if items.is_empty() {
            return say(if_empty);
        }
        let mut table = Table::new();
        table
            .load_preset(presets::NOTHING)
            .set_header(header)
            .add_rows(
                items
                    .iter()
                    .map(|item| row(item).map(|cell| one_line(&cell, 200))),
            );
        table
            .column_iter_mut()
            .for_each(|column| _ = column.set_padding((0, 2)));
        let lines = table.trim_fmt();
        let (header, rows) = lines.split_once('\n').unwrap_or_default();
        Text::default()
            .line(Tone::Bold, header)
            .line(Tone::Plain, rows)
            .print()
    }
}

impl Text {
    pub fn push(&mut self, tone: Tone, text: impl AsRef<str>) -> &mut Self {
        let style = match tone {
            Tone::Plain => Style::new(),
            Tone::Bold => Style::new().bold(),
            Tone::Dim => Style::new().dim(),
            Tone::Good => Style::new().green(),
            Tone::Bad => Style::new().red(),
            Tone::Warning => Style::new().yellow(),
            Tone::Accent => Style::new().cyan(),
        };
        self.0 += &style.apply_to(printable(text.as_ref())).to_string();
        self
    }

    pub fn line(&mut self, tone: Tone, text: impl AsRef<str>) -> &mut Self {
        self.push(tone, text).0.push('\n');
        self
    }

    pub fn print(&self) -> anyhow::Result<()> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(self.0.as_bytes())?;
        Ok(stdout.flush()?)
    }
}

pub fn say(text: impl AsRef<str>) -> anyhow::Result<()> {
    Text::default().line(Tone::Plain, text).print()
}

/// For a remark beside output that a script may be capturing.
pub fn aside(text: impl AsRef<str>) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(text.as_ref()));
}

pub fn print_json(value: &Value) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{value:#}")?)
}

pub fn print_json_line(value: &Value) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{value}")?)
}

/// "5m ago" or "in 2h 10m".
pub fn relative(time: Option<prost_types::Timestamp>) -> String {
    time.map_or("never".to_owned(), |time| {
        span(time.seconds.saturating_sub(Timestamp::now().as_second()))
    })
}

/// "Fri 16:20 CET (in 2h 10m)", or "unknown". It has the date where the weekday could mislead.
pub fn clock_time(time: Option<prost_types::Timestamp>) -> String {
    match time.and_then(|time| Timestamp::from_second(time.seconds).ok()) {
        Some(instant) => {
            let is_near = instant.duration_since(Timestamp::now()).abs().as_hours() < 6 * 24;
            format!(
                "{} ({})",
                instant
                    .to_zoned_datetime(TimeZone::system())
                    .strftime(if is_near {
                        "%a %H:%M %Z"
                    } else {
                        "%a %-d %b %H:%M %Z"
                    }),
                relative(time)
            )
        }
        None => "unknown".to_owned(),
    }
}

/// "2026-12-25 16:20:07 CET".
pub fn local_time(time: Option<prost_types::Timestamp>) -> String {
    let instant = time.and_then(|time| Timestamp::from_second(time.seconds).ok());
    instant
        .map(|instant| {
            instant
                .to_zoned_datetime(TimeZone::system())
                .strftime("%F %T %Z")
                .to_string()
        })
        .unwrap_or_default()
}

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Puts a question on standard error, and reads a line. `None` at the end of the input.
pub fn ask(question: &str) -> anyhow::Result<Option<String>> {
    write!(io::stderr(), "{} ", printable(question))?;
    Ok(io::stdin()
        .lines()
        .next()
        .transpose()?
        .map(|answer| answer.trim().to_owned()))
}

/// On a terminal, asks before something that cannot be undone. A script has said what it means.
pub fn confirm(question: &str) -> anyhow::Result<()> {
    if is_interactive()
        && !ask(&format!("{question} [y/N]"))?.is_some_and(|answer| answer.starts_with(['y', 'Y']))
    {
        anyhow::bail!("nothing was changed");
    }
    Ok(())
}

fn span(seconds: i64) -> String {
    let minutes = seconds.unsigned_abs().saturating_add(30) / 60;
    let length = match (minutes / 1440, minutes / 60 % 24, minutes % 60) {
        (0, 0, 0) if seconds > 5 => format!("{seconds}s"),
        (0, 0, 0) => return "just now".to_owned(),
        (0, 0, minutes) => format!("{minutes}m"),
        (0, hours, 0) => format!("{hours}h"),
        (0, hours, minutes) => format!("{hours}h {minutes}m"),
        (days, 0, _) => format!("{days}d"),
        (days, hours, _) => format!("{days}d {hours}h"),
    };
    if seconds < 0 {
        format!("{length} ago")
    } else {
        format!("in {length}")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn spans_read_as_people_say_them() {
        assert_eq!(
            [-5, -300, 3599, 7800, -200_000].map(super::span),
            ["just now", "5m ago", "in 1h", "in 2h 10m", "2d 7h ago"]
        );
    }
}
