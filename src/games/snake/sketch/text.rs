//! Reads a level as people type and paste it, and writes it as `data/levels` has it.

use std::fmt;

use super::{Fault, Mark, Sketch};
use crate::games::snake::Direction;
use crate::games::snake::twists::{AT_ONCE, Twists};

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

impl Sketch {
    /// Any text gives a sketch. What is wrong with it shows when it is [checked](Self::check).
    pub fn read(text: &str) -> Self {
        if text.len() > Self::LONGEST_TEXT {
            let (misreadings, unread) = (vec![Fault::TooLarge], vec![text.into()]);
            return Self { misreadings, unread, ..Self::default() };
        }
        let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_blank));
        let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        let header = lines.iter().take_while(|line| line.contains(':')).count();
        Self::of_lines(&lines[..header], &lines[header..])
    }

    pub(in crate::games::snake) fn of_lines(header: &[&str], map: &[&str]) -> Self {
        let mut sketch = Self::default();
        for &line in header {
            if let Err(fault) = sketch.take_header(line) {
                sketch.misreadings.push(fault);
                sketch.unread.push(line.into());
            }
        }
        // Phones and word processors make one character of three dots.
        let marks = |row: &&str| row.replace('…', "...").chars().map(Mark::read).collect();
        let mut rows: Vec<Vec<Mark>> = map.iter().map(marks).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        if width.max(rows.len()) > u8::MAX.into() {
            sketch.misreadings.push(Fault::TooLarge);
            sketch.unread.extend(map.iter().map(|&row| row.into()));
        } else {
            for row in &mut rows {
                row.resize(width, Mark::Missing);
            }
            sketch.rows = rows;
        }
        sketch
    }

    fn take_header(&mut self, line: &str) -> Result<(), Fault> {
        let unknown = || Fault::Line(excerpt(line));
        let (key, value) = line.split_once(':').ok_or_else(unknown)?;
        let value = value.trim();
        match (key.trim().to_ascii_lowercase().as_str(), value.to_ascii_lowercase().as_str()) {
            ("name", _) => self.name = value.into(),
            ("apples", _) => {
                self.apples = value.parse().ok();
                self.unread_apples = self.apples.map_or(value, |_| "").into();
            }
            ("edges", edges @ ("open" | "closed")) => self.wraps = edges == "open",
            ("twists", _) => {
                self.terms.twists = Twists::parse(value).map_err(|id| Fault::Twist(excerpt(id)))?;
            }
            ("at once", _) => {
                let count = value.parse().ok().filter(|count| AT_ONCE.contains(count));
                self.terms.at_once = count.ok_or_else(unknown)?;
            }
            _ => return Err(unknown()),
        }
        Ok(())
    }
}

impl Mark {
    fn read(character: char) -> Self {
        let arrow = ARROWS.iter().position(|arrow| arrow.eq_ignore_ascii_case(&character));
        let portal =
            ('A'..='D').zip(0..).find(|(letter, _)| letter.eq_ignore_ascii_case(&character));
        match (character, arrow, portal) {
            ('.', ..) => Self::Floor,
            ('#', ..) => Self::Wall,
            (_, Some(arrow), _) => Self::Start(Direction::ALL[arrow]),
            (_, _, Some((_, pair))) => Self::Portal(pair),
            _ => Self::Unknown(character),
        }
    }

    pub fn character(self) -> char {
        match self {
            Self::Floor | Self::Missing => '.',
            Self::Wall => '#',
            Self::Portal(pair) => (b'A' + pair).into(),
            Self::Start(way) => ARROWS[way as usize],
            Self::Unknown(character) => character,
        }
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "name: {}", self.name)?;
        writeln!(
            formatter,
            "apples: {}",
            self.apples.map_or_else(|| self.unread_apples.clone(), |it| it.to_string())
        )?;
        if self.wraps {
            writeln!(formatter, "edges: open")?;
        }
        if !self.terms.twists.is_empty() {
            writeln!(formatter, "twists: {}", self.terms.twists)?;
        }
        if self.terms.at_once > 1 {
            writeln!(formatter, "at once: {}", self.terms.at_once)?;
        }
        self.unread.iter().try_for_each(|line| writeln!(formatter, "{line}"))?;
        writeln!(formatter)?;
        let line = |row: &Vec<Mark>| row.iter().map(|mark| mark.character()).collect::<String>();
        self.rows.iter().try_for_each(|row| writeln!(formatter, "{}", line(row)))
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{FEFF}'
}

fn excerpt(text: &str) -> String {
    text.chars().take(Sketch::LONGEST_NAME).collect()
}
