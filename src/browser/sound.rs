//! Synthesised sounds, so that there is nothing to download.

use std::cell::{Cell, OnceCell};

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::window;

const VOLUME: f32 = 0.2;
/// A pentatonic scale up and down again, which a run of good moves plays as a tune.
const SCALE: [f32; 10] = [1.0, 1.125, 1.25, 1.5, 1.667, 2.0, 1.667, 1.5, 1.25, 1.125];

/// The voice, the seconds between notes, and the notes in hertz.
pub type Tune = (OscillatorType, f64, &'static [f32]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Tick,
    Right,
    Wrong,
    Solved,
    Eat,
    Grow,
    Crash,
    Won,
    Lost,
    /// One that only code that loads later has a use for.
    Other(&'static Tune),
}

impl Cue {
    fn tune(self) -> Tune {
        use OscillatorType::{Sawtooth, Sine, Triangle};
        match self {
            Self::Tick => (Sine, 0.03, &[520.0]),
            Self::Right => (Triangle, 0.06, &[392.0, 523.0]),
            Self::Wrong => (Triangle, 0.09, &[233.0, 185.0]),
            Self::Solved => (Triangle, 0.07, &[659.0, 784.0, 988.0, 1319.0]),
            Self::Eat => (Sine, 0.05, &[262.0, 392.0]),
            Self::Grow => (Sine, 0.04, &[294.0]),
            Self::Crash => (Sawtooth, 0.06, &[147.0, 98.0, 65.0]),
            Self::Won => (Triangle, 0.11, &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0]),
            Self::Lost => (Triangle, 0.17, &[392.0, 330.0, 294.0, 220.0]),
            Self::Other(&tune) => tune,
        }
    }

    /// How far each note slides: up for a gulp, down for a thud.
    fn slide(self) -> f32 {
        match self {
            Self::Eat => 1.33,
            Self::Wrong => 0.9,
            Self::Crash => 0.5,
            _ => 1.0,
        }
    }

    /// Its pitch. Each good move takes the next step of the scale, and a bad one starts it again.
    fn pitch(self) -> f32 {
        match self {
            Self::Right | Self::Eat => return SCALE[RUN.replace(RUN.get() + 1) % SCALE.len()],
            Self::Tick | Self::Grow | Self::Other(_) => {}
            _ => RUN.set(0),
        }
        1.0
    }
}

thread_local! {
    /// The good moves in a row.
    static RUN: Cell<usize> = const { Cell::new(0) };
    /// Made on first use, since browsers allow sound only after a gesture.
    static SPEAKER: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays a cue. Without audio the games are just as playable, so failure is silent.
pub fn play(cue: Cue) {
    let _ = speaker().map(|speaker| schedule(&speaker, cue));
}

/// Readies the speaker. Browsers allow that only during a gesture, which a game's clock is not.
pub fn wake() {
    let _ = speaker().map(|speaker| speaker.resume());
}

/// Calls back at each event that some browser counts as a gesture.
pub fn on_gesture(gesture: impl Fn() + Copy + 'static) -> Vec<EventListener> {
    ["keydown", "pointerup", "touchend"]
        .map(|kind| EventListener::new(&window(), kind, move |_| gesture()))
        .into()
}

fn speaker() -> Option<AudioContext> {
    SPEAKER.with(|speaker| speaker.get_or_init(|| AudioContext::new().ok()).clone())
}

fn schedule(context: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    let (voice, beat, notes) = cue.tune();
    let (mut start, pitch) = (context.current_time(), cue.pitch());
    for &hertz in notes {
        let end = start + 2.5 * beat;
        let (oscillator, fader) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.set_type(voice);
        oscillator.frequency().set_value_at_time(hertz * pitch, start)?;
        oscillator
            .frequency()
            .exponential_ramp_to_value_at_time(hertz * pitch * cue.slide(), end)?;
        // A note that starts at full volume clicks.
        fader.gain().set_value_at_time(0.001, start)?;
        fader.gain().exponential_ramp_to_value_at_time(VOLUME, start + 0.006)?;
        fader.gain().exponential_ramp_to_value_at_time(0.001, end)?;
        oscillator
            .connect_with_audio_node(&fader)?
            .connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
        start += beat;
    }
    Ok(())
}
