//! A pupil's way through a list: from its link to the link that they send back.

use leptos::prelude::*;
use recess::records::lists::{Lesson, Report, WordList};
use recess::records::{History, Saved};

use crate::browser::storage::store;
use crate::ui::links;
use crate::ui::parts::{bad_link, button};
use crate::ui::play::{Kept, Play, name_field};
use crate::ui::reactive::{action, derived, nothing};
use crate::ui::routes;
use crate::ui::sharing::share_row;

pub fn for_pupil(token: &str) -> AnyView {
    match WordList::parse(token) {
        Ok(list) => {
            // Written afresh, without whatever a chat app added, so that it has one saved game.
            let address = list.address();
            routes::game(Lesson::new(list, None).held_at(address))
        }
        Err(error) => bad_link(error),
    }
}

pub fn hand_in(play: Play) -> AnyView {
    let lesson = play.lesson().filter(|lesson| lesson.teams.is_none());
    let (Some(lesson), Some(Kept { result, tape, .. })) = (lesson, play.kept.get_untracked())
    else {
        return nothing();
    };
    let pupil = RwSignal::new(result.player.clone());
    let (list, game) = (lesson.list.name.clone(), lesson.list.terms.game);
    let report = Report { list, game, pupil: result.player.clone(), tape };

    let marks = report.check().map(|pupil| pupil.marks).unwrap_or_default();
    let missed: Vec<_> =
        marks.iter().filter(|mark| !mark.is_right).map(|mark| &mark.word).collect();
    let practise = if missed.is_empty() {
        nothing()
    } else {
        let practice = Lesson::new(lesson.practice(&missed), None);
        let address = practice.list.address();
        let occasion = practice.held_at(address);
        let start = action(move || {
            Saved::discard(store(), &occasion);
            play.app.go(occasion.address.clone());
        });
        button("Practise the words I missed", "", start)
    };
    let link = derived(move || {
        format!("{}{}", links::base(), Report { pupil: pupil.get(), ..report.clone() }.address())
    });
    let lacks_name = derived(move || pupil.read().or("").is_empty());
    view! {
        <b>"Type your name, then send the link."</b>
        <div class="standing">{name_field(result, pupil, &History::default())}</div>
        {share_row("Link for my teacher", "share-link", link, Some(lacks_name))}
        {practise}
    }
    .into_any()
}
