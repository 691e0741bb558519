//! Reads pupils' codes one after another, by camera or from photos, with a tick for each result.

use std::collections::HashSet;

use gloo_timers::callback::Interval;
use leptos::html::Video;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::inbox::Inbox;
use crate::browser::camera::{Camera, CameraError};
use crate::browser::sound::Cue;
use crate::browser::{codes, files};
use crate::records::class::{Filed, Score};
use crate::records::lists::Received;
use crate::ui::components::{Complaint, Complaints, FileButton, Glyph, Icon, OnDemand, lazy};
use crate::ui::context::{Sound, use_sound};
use crate::ui::messages::{errors, facts, t};

const LOOK_EVERY_MS: u32 = 120;
const LARGEST_PHOTO_MB: usize = 40;

#[derive(Clone, Copy)]
struct Scanning {
    inbox: Inbox,
    sound: Sound,
    complaint: Complaint,
    /// Each result's id and what its tick says, the latest first.
    ticks: RwSignal<Vec<(String, String)>>,
    is_filming: RwSignal<bool>,
    /// Those that wait to be read.
    photos: RwSignal<Vec<File>, LocalStorage>,
    is_reading_photos: RwSignal<bool>,
}

impl Scanning {
    /// Says what is wrong with a code, if anything is.
    fn take(self, text: &str) -> Option<String> {
        let Some(token) = Received::token_in(text) else { return Some(t!("scan-not-a-result")) };
        let results = match self.inbox.add(&token) {
            Ok(results) => results,
            Err(cause) => return Some(t!("scan-unreadable", cause = errors::link(cause))),
        };
        self.sound.play(Cue::Right);
        let mut ticks = self.ticks.write();
        for result in results {
            let (id, Score { right, out_of }) = (Filed::id_of(&result), Score::of(&result));
            let name = result.name.or(&t!("results-no-name")).to_owned();
            ticks.retain(|(known, _)| *known != id);
            ticks.insert(0, (id, facts([name, t!("fraction", part = right, whole = out_of)])));
        }
        None
    }
}

#[component]
pub fn Scanner(inbox: Inbox) -> impl IntoView {
    let scanning = Scanning {
        inbox,
        sound: use_sound(),
        complaint: Complaint::default(),
        ticks: RwSignal::default(),
        is_filming: RwSignal::default(),
        photos: RwSignal::new_local(Vec::new()),
        is_reading_photos: RwSignal::default(),
    };
    provide_context(scanning);
    let Scanning { complaint, ticks, is_filming, photos, is_reading_photos, .. } = scanning;
    let switch = move |_| {
        complaint.set(None);
        is_filming.update(|it| *it = !*it);
    };
    let add_photo = move |file| {
        complaint.set(None);
        photos.write().push(file);
        is_reading_photos.set(true);
    };
    view! {
        <div class="buttons">
            <button type="button" class="button primary" on:click=switch>
                {move || if is_filming.get() { t!("scan-stop") } else { t!("scan-camera") }}
            </button>
            <FileButton label=t!("scan-photo") hook="results-image" takes_photos=true on_choose=add_photo />
        </div>
        <Show when=move || is_filming.get()>
            <OnDemand view=lazy!(lists_scanner, <Viewfinder />) />
        </Show>
        <Show when=move || is_reading_photos.get()>
            <OnDemand view=lazy!(lists_scanner, <PhotoReader />) />
        </Show>
        <Complaints complaint />
        <div role="log" aria-label=t!("scan-ticks")>
            <ul class="ticks">
                <For each=move || ticks.get() key=Clone::clone let((_id, tick))>
                    <li data-testid="scanned" translate="no">
                        <Glyph icon=Icon::Tick />
                        {tick}
                    </li>
                </For>
            </ul>
        </div>
    }
}

#[component]
fn Viewfinder() -> impl IntoView {
    let (scanning, video) = (expect_context::<Scanning>(), NodeRef::<Video>::new());
    let camera = RwSignal::new_local(None::<Camera>);
    spawn_local(async move {
        match Camera::open().await {
            // If the screen has gone by now, the camera is dropped and so turned off.
            Ok(opened) => drop(camera.try_set(Some(opened))),
            Err(error) => {
                scanning.is_filming.try_set(false);
                scanning.complaint.set(Some(match error {
                    CameraError::Refused => t!("scan-refused"),
                    CameraError::Missing => t!("scan-no-camera"),
                }));
            }
        }
    });
    Effect::new(move || {
        if let Some((camera, video)) = Option::as_ref(&camera.read()).zip(video.get()) {
            camera.show_in(&video);
        }
    });

    // A code stays in view for many frames, and is taken once each time that it comes.
    let (mut attempt, mut last) = (0, HashSet::new());
    let look = move || {
        attempt += 1;
        let seen =
            video.get_untracked().map(|it| codes::in_video(&it, attempt)).unwrap_or_default();
        for text in seen.iter().filter(|&text| !last.contains(text)) {
            scanning.complaint.set(scanning.take(text));
        }
        if !seen.is_empty() {
            last = seen.into_iter().collect();
        }
    };
    StoredValue::new_local(Interval::new(LOOK_EVERY_MS, look));
    view! {
        <video node_ref=video class="viewfinder" playsinline="" aria-hidden="true"></video>
        <p class="small-print">{t!("scan-how")}</p>
    }
}

#[component]
fn PhotoReader() -> impl IntoView {
    let scanning = expect_context::<Scanning>();
    let read = move |photo: File| async move {
        if files::size(&photo) > LARGEST_PHOTO_MB << 20 {
            return Some(t!(
                "scan-photo-too-large",
                file = photo.name(),
                megabytes = LARGEST_PHOTO_MB
            ));
        }
        match codes::in_photo(&photo).await {
            Err(_) => Some(t!("scan-not-a-photo", file = photo.name())),
            Ok(texts) if texts.is_empty() => Some(t!("scan-no-code", file = photo.name())),
            Ok(_) if scanning.ticks.is_disposed() => None,
            Ok(texts) => {
                texts.iter().filter_map(|text| scanning.take(text)).reduce(|first, _| first)
            }
        }
    };
    spawn_local(async move {
        let mut faults = Vec::new();
        let next = || scanning.photos.try_update(|all| (!all.is_empty()).then(|| all.remove(0)));
        while let Some(Some(photo)) = next() {
            faults.extend(read(photo).await);
        }
        scanning.complaint.set((!faults.is_empty()).then(|| faults.join(" ")));
        scanning.is_reading_photos.try_set(false);
    });
    view! {
        <p class="small-print" role="status">
            {t!("scan-reading")}
        </p>
    }
}
