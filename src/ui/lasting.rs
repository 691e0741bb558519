//! Asks the browser to keep our storage, once there is something in it worth keeping.

use recess::records::Day;
use recess::records::export::ASKED_TO_PERSIST;

use crate::browser::calendar;
use crate::browser::storage::{self, store};

/// Some browsers put the question of lasting storage to the user, who should not be nagged.
const DAYS_BETWEEN_ASKING: u32 = 7;

pub fn ask_to_persist() {
    let today = calendar::now().day;
    let asked = store().read(ASKED_TO_PERSIST, Day::parse);
    if asked.is_none_or(|asked| asked.plus(DAYS_BETWEEN_ASKING) <= today) {
        storage::ask_to_persist();
        let _ = store().write(ASKED_TO_PERSIST, &today.to_string());
    }
}
