//! A result as the elements of SCORM 1.2's data model.

use crate::games::Millis;
use crate::records::Player;
use crate::records::lists::{Grade, WordResult};

/// The standard's limit on a response, in characters.
const LONGEST_RESPONSE: usize = 255;
const LONGEST_SESSION_HOURS: u32 = 9_999;
/// The statuses of a finished attempt, the lowest first.
const FINISHED: [&str; 3] = ["failed", "completed", "passed"];

/// Each element and its value, in the order to be set. A word reached with help is not right.
/// `mastery` is the pass mark that the school's system has, if it has one.
pub fn report(marks: &[WordResult], mastery: &str) -> Vec<(String, String)> {
    let mut values = Vec::new();
    for (number, WordResult { word, grade, written, .. }) in marks.iter().enumerate() {
        let typed = word.as_typed();
        // An id may have no spaces, and nothing beyond ASCII.
        let letters: String = typed.chars().filter(char::is_ascii_alphanumeric).collect();
        let found = (*grade != Grade::Missed).then_some(&typed);
        let response = written.as_ref().or(found).map_or("", String::as_str);
        let interaction = [
            ("id", format!("{}-{letters}", number + 1)),
            ("type", "fill-in".into()),
            ("correct_responses.0.pattern", typed.clone()),
            ("student_response", response.chars().take(LONGEST_RESPONSE).collect()),
            ("result", if *grade == Grade::Right { "correct" } else { "wrong" }.into()),
        ];
        values.extend(
            interaction.map(|(name, it)| (format!("cmi.interactions.{number}.{name}"), it)),
        );
    }
    let right = marks.iter().filter(|mark| mark.grade == Grade::Right).count();
    let percent = (100 * right + marks.len() / 2) / marks.len().max(1);
    let status = match mastery.trim().parse::<f64>() {
        Ok(pass) if u32::try_from(percent).is_ok_and(|it| f64::from(it) >= pass) => "passed",
        Ok(_) => "failed",
        Err(_) => "completed",
    };
    let core = [
        ("score.min", "0".into()),
        ("score.max", "100".into()),
        ("score.raw", percent.to_string()),
        ("lesson_status", status.into()),
    ];
    values.extend(core.map(|(name, value)| (format!("cmi.core.{name}"), value)));
    values
}

pub fn is_finished(status: &str) -> bool {
    FINISHED.contains(&status)
}

/// Whether a [`report`] would lower the status or the score of an attempt that is finished.
pub fn would_lower(values: &[(String, String)], status: &str, score: &str) -> bool {
    let new = |name| values.iter().find(|it| it.0.ends_with(name)).map_or("", |it| it.1.as_str());
    let rank = |status| FINISHED.iter().position(|&it| it == status);
    let points = |score: &str| score.trim().parse::<f64>().ok();
    is_finished(status)
        && (rank(new("lesson_status")) < rank(status) || points(new("score.raw")) < points(score))
}

/// From the standard's "Last, First".
pub fn learner_name(listed: &str) -> Player {
    let (last, first) = listed.split_once(',').unwrap_or((listed, ""));
    Player::new(&format!("{} {}", first.trim(), last.trim()))
}

pub fn session_time(time: Millis) -> String {
    let seconds = time / 1_000;
    let hours = (seconds / 3_600).min(LONGEST_SESSION_HOURS);
    format!("{hours:02}:{:02}:{:02}", seconds / 60 % 60, seconds % 60)
}
