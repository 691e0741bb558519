//! Each rung's name, picture and task.

use leptos::prelude::*;

use crate::choice::Choice;
use crate::games::spell::Rung;
use crate::ui::messages::{Label, t};

impl Label for Rung {
    fn name(self) -> String {
        t!("spell-step", id = self.id())
    }
}

pub fn task(rung: Rung) -> String {
    match rung {
        Rung::Look => t!("spell-task-look"),
        Rung::Build => t!("spell-task-build"),
        Rung::Fill => t!("spell-task-fill"),
        Rung::Recall => t!("spell-task-recall"),
        Rung::Test => t!("spell-task-test"),
    }
}

/// Without a rung, it is the star at the top.
#[component]
pub fn RungArt(#[prop(optional_no_strip)] rung: Option<Rung>) -> impl IntoView {
    let art = match rung {
        Some(Rung::Look) => include_str!("../../../art/rungs/look.svg"),
        Some(Rung::Build) => include_str!("../../../art/rungs/build.svg"),
        Some(Rung::Fill) => include_str!("../../../art/rungs/fill.svg"),
        Some(Rung::Recall) => include_str!("../../../art/rungs/recall.svg"),
        Some(Rung::Test) => include_str!("../../../art/rungs/test.svg"),
        None => include_str!("../../../art/rungs/top.svg"),
    };
    view! { <span class="rung-art" aria-hidden="true" inner_html=art></span> }
}
