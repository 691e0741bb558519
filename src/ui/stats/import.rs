//! Imports a file, and says what came of it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::files;
use crate::records::export::{self, ImportError, Imported, Merged};
use crate::records::{SavedGame, Setting, Stored};
use crate::ui::components::{Complaint, Complaints};
use crate::ui::context::{Filing, Storage, use_filing, use_storage};
use crate::ui::messages::{errors, facts, list, sentences, t};
use crate::ui::play::{Catalogue, use_catalogue};

const MOST_GAMES_NAMED: usize = 5;

/// The file that was last chosen, and where to say what it brought.
#[derive(Clone, Copy)]
pub struct Import {
    pub file: RwSignal<Option<File>, LocalStorage>,
    pub news: RwSignal<String>,
}

/// Carries out the [`Import`] in the context, and shows any refusal.
#[component]
pub fn Importing() -> impl IntoView {
    let (Import { file, news }, complaint) = (expect_context(), Complaint::default());
    let (storage, catalogue, file) = (use_storage(), use_catalogue(), file.get_untracked()?);
    let filing = use_filing();
    spawn_local(async move {
        match import(storage, filing, catalogue, &file).await {
            Ok(brought) => drop(news.try_set(brought)),
            Err(cause) => complaint.set(Some(sentences([cause, t!("import-unchanged")]))),
        }
    });
    Some(view! { <Complaints complaint /> })
}

/// Says what the file brought and what was left out, or else why it brought nothing.
async fn import(
    storage: Storage,
    filing: Filing,
    catalogue: Catalogue,
    file: &File,
) -> Result<String, String> {
    export::admit(files::size(file)).map_err(explain)?;
    let bytes = files::bytes(file).await.map_err(|_| t!("file-unreadable"))?;
    let text = String::from_utf8_lossy(&bytes);
    let merged = filing.with_everything(|store| export::merge_and_tell(store, &text)).await;
    let Merged { imported: Imported { results, others, replays_left_out }, left_out, replaced } =
        merged.map_err(|_| t!("markbook-unavailable"))?.map_err(explain)?;
    storage.ask_to_persist();

    let settings = left_out.iter().filter(|name| name.starts_with(Setting::KEY)).count();
    let losses = [
        games(&replaced, catalogue).map(|games| t!("import-replaced", games = games)),
        games(&left_out, catalogue).map(|games| t!("import-games-left-out", games = games)),
        (settings > 0).then(|| t!("import-settings-left-out", count = settings)),
        (replays_left_out > 0).then(|| t!("import-left-out", count = replays_left_out)),
    ];
    let losses = sentences(losses.into_iter().flatten());
    let brought = match (results, others) {
        (0, 0) if losses.is_empty() => t!("import-nothing-new"),
        _ => t!("import-done", games = results, others = others),
    };
    Ok(sentences([brought, losses]))
}

/// Names the saved games among these stored names, if there are any.
fn games(names: &[String], catalogue: Catalogue) -> Option<String> {
    let name = |slot| match catalogue.board(slot) {
        Some(setup) => {
            let game = catalogue.game(setup.mode);
            facts([(game.name)(), game.summary(&setup)])
        }
        None => t!("import-linked-game"),
    };
    let slots: Vec<&str> = names.iter().filter_map(|it| it.strip_prefix(SavedGame::KEY)).collect();
    let mut games: Vec<String> = slots.iter().copied().take(MOST_GAMES_NAMED).map(name).collect();
    if slots.len() > games.len() {
        games.push(t!("import-more-games", count = slots.len() - games.len()));
    }
    (!games.is_empty()).then(|| list(&games))
}

fn explain(error: ImportError) -> String {
    match error {
        ImportError::NotAnExport => t!("import-not-an-export"),
        ImportError::Format(error) => errors::file(error),
        ImportError::NoRoom => t!("import-no-room"),
    }
}
