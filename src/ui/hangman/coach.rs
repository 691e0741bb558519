//! The coach's review: each guess beside the best one, and the player's skill and luck.

use std::sync::Arc;

use leptos::prelude::*;

use super::review_table::{GuessRow, ReviewTable};
use super::stints::Stints;
use crate::browser::fetch::FetchError;
use crate::games::hangman::coach::{Action, Chance, Coach, Played, Review, Step, Unreviewable};
use crate::games::hangman::solver::Source;
use crate::games::hangman::{Allowance, Hangman, Move, Puzzle};
use crate::ui::components::{Figure, Figures, Loaded};
use crate::ui::context::{ALL_ANSWERS, Words, use_words};
use crate::ui::messages::{Label, number, sentences, t};
use crate::ui::play::use_game;
use crate::words::{Answers, Lexicon};

/// A finished word, and the words among which the coach looks for it.
#[derive(Clone)]
struct Case {
    puzzle: Puzzle,
    allowance: Allowance,
    actions: Vec<Action>,
    answers: Arc<Answers>,
    dictionary: Option<Arc<Lexicon>>,
}

impl Case {
    /// The dictionary is fetched only if the coach asks for it.
    async fn prepare(
        words: Words,
        puzzle: Puzzle,
        allowance: Allowance,
        actions: Vec<Action>,
    ) -> Result<Self, FetchError> {
        let answers = words.answers(ALL_ANSWERS).get().await?;
        let mut case = Self { puzzle, allowance, actions, answers, dictionary: None };
        if matches!(case.coach(), Err(Unreviewable::NeedsDictionary)) {
            case.dictionary = Some(words.dictionary().get().await?);
        }
        Ok(case)
    }

    fn coach(&self) -> Result<Coach<'_>, Unreviewable> {
        let Self { puzzle, allowance, actions, answers, dictionary } = self;
        let played = Played {
            word: &puzzle.word,
            category: puzzle.category,
            allowance: *allowance,
            actions,
        };
        Coach::new(played, answers, dictionary.as_deref())
    }
}

/// `moves` are those made on the last word.
#[component]
pub fn Coaching(moves: Vec<Move>) -> impl IntoView {
    let (game, words) = (use_game::<Hangman>(), use_words());
    let action = |played: &Move| {
        if let Move::Guess(letter) = played { Action::Guess(*letter) } else { Action::Clue }
    };
    let fetch = move || {
        let (puzzle, allowance) =
            game.peek(|game| (game.round().puzzle().clone(), game.deal().allowance));
        Case::prepare(words, puzzle, allowance, moves.iter().map(action).collect())
    };
    view! {
        <Loaded fetch let:case>
            <Thinking case />
        </Loaded>
    }
}

/// A [`Review`] that has its own copy of all that it shows.
#[derive(Clone)]
struct Findings {
    source: Source,
    skill: usize,
    luck: usize,
    summary: String,
    /// One for each move, with nothing for the buying of the clue.
    guesses: Vec<Option<GuessFindings>>,
}

#[derive(Clone)]
struct GuessFindings {
    played: Chance,
    best: Chance,
    is_hit: bool,
    examples: String,
}

impl From<Review<'_>> for Findings {
    fn from(review: Review) -> Self {
        let summary = summary(&review);
        let Review { source, steps, skill, luck } = review;
        let guess = |step| {
            let Step::Guess(guess) = step else { return None };
            // The dictionary has words that are no company for a class.
            let examples = if source == Source::Dictionary {
                String::new()
            } else {
                guess.examples.join(", ")
            };
            Some(GuessFindings {
                played: guess.played,
                best: guess.best,
                is_hit: guess.is_hit,
                examples,
            })
        };
        Self { source, skill, luck, summary, guesses: steps.into_iter().map(guess).collect() }
    }
}

/// Says what the table shows, and then why the marks are kinder if the clue was bought.
fn summary(review: &Review) -> String {
    let (share, worse) = (review.share_of_best(), review.did_worse());
    let plain = match review.steps.iter().position(|step| *step == Step::Clue) {
        None => return t!("coach-summary", share = share, worse = worse),
        Some(0) => t!("coach-summary-after-clue", share = share),
        Some(_) => t!("coach-summary-with-clue", share = share, worse = worse),
    };
    sentences([plain, t!("coach-clue-credit")])
}

#[component]
fn Thinking(case: Case) -> impl IntoView {
    let stints = Stints::new();
    let outcome = LocalResource::new(move || {
        let case = case.clone();
        async move {
            let review = stints.finish(case.coach()?).await;
            Ok(review.map(Findings::from))
        }
    });
    let report = move || {
        Some(match outcome.get()? {
            Ok(findings) => findings.map(|findings| view! { <Report findings /> }).into_any(),
            Err(reason) => view! { <p>{explain(reason)}</p> }.into_any(),
        })
    };
    view! { <Suspense fallback=|| view! { <p role="status">{t!("thinking")}</p> }>{report}</Suspense> }
}

#[component]
fn Report(findings: Findings) -> impl IntoView {
    let Findings { source, skill, luck, summary, guesses } = findings;
    let method = match source {
        Source::Category(category) => {
            t!("coach-method-topic", topic = category.name().to_lowercase())
        }
        Source::Answers => t!("coach-method-answers"),
        Source::Dictionary => t!("coach-method-dictionary"),
    };
    let headings =
        vec![t!("review-guess"), t!("coach-possible"), t!("coach-chance"), t!("coach-best")];
    view! {
        <Figures>
            <Figure label=t!("coach-skill") value=number(skill) />
            <Figure label=t!("coach-luck") value=number(luck) />
        </Figures>
        <p data-testid="coach-summary">{summary}</p>
        <ReviewTable headings>
            {guesses.into_iter().map(|guess| view! { <MoveRow guess /> }).collect_view()}
        </ReviewTable>
        <p class="small-print">{sentences([method, t!("coach-method-best")])}</p>
    }
}

#[component]
fn MoveRow(guess: Option<GuessFindings>) -> impl IntoView {
    let Some(GuessFindings { played, best, is_hit, examples }) = guess else {
        return view! {
            <tr data-testid="review-row">
                <td>{t!("clue")}</td>
                <td />
                <td />
                <td />
            </tr>
        }
        .into_any();
    };
    let best = if played.letter == best.letter {
        view! { <b class="good">{t!("coach-yours")}</b> }.into_any()
    } else {
        view! {
            <b translate="no">{best.letter.to_string()}</b>
            " "
            {t!("percent", share = best.percent())}
        }
        .into_any()
    };
    view! {
        <GuessRow letter=played.letter is_hit>
            <td>{number(played.possible)} " " <small translate="no">{examples}</small></td>
            <td>
                <span class="meter" style=("--share", format!("{}%", played.percent()))>
                    {t!("percent", share = played.percent())}
                </span>
            </td>
            <td>{best}</td>
        </GuessRow>
    }
    .into_any()
}

fn explain(reason: Unreviewable) -> String {
    match reason {
        Unreviewable::NotPlainEnglish => t!("coach-not-plain"),
        Unreviewable::NeedsDictionary | Unreviewable::Unknown => t!("coach-unknown"),
        Unreviewable::NoGuesses => t!("coach-no-guesses"),
    }
}
