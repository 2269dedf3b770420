//! Soft clicks, made with Web Audio.

use std::cell::{Cell, OnceCell};

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode};

/// A running audio context costs power even in silence, so it sleeps this long after the last click.
const SLEEP_MS: u32 = 2000;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static SLEEP: Cell<Option<Timeout>> = Cell::default();
}

/// A sound's delay in milliseconds, and its pitch in hertz.
pub type Click = (u32, f32);

/// Clicks under way. Dropping this silences those still to come.
pub struct Playing(GainNode);

impl Drop for Playing {
    fn drop(&mut self) {
        let _ = self.0.disconnect();
    }
}

fn schedule(context: &AudioContext, clicks: &[Click]) -> Result<Playing, JsValue> {
    let output = context.create_gain()?;
    output.connect_with_audio_node(&context.destination())?;
    for &(delay, pitch) in clicks {
        let start = context.current_time() + 0.02 + f64::from(delay) / 1000.0;
        let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
        // A tone that falls and dies at once sounds like wood.
        tone.frequency()
            .set_value_at_time(pitch, start)?
            .exponential_ramp_to_value_at_time(pitch * 0.6, start + 0.06)?;
        envelope
            .gain()
            .set_value_at_time(0.2, start)?
            .exponential_ramp_to_value_at_time(0.001, start + 0.06)?;
        tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&output)?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + 0.07)?;
    }
    Ok(Playing(output))
}

/// The context, running until a while after `busy_ms`.
fn awake_for(busy_ms: u32) -> Option<AudioContext> {
    let context =
        CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).clone())?;
    let _ = context.resume();
    let sleeper = context.clone();
    SLEEP.set(Some(Timeout::new(busy_ms + SLEEP_MS, move || drop(sleeper.suspend()))));
    Some(context)
}

/// Call it in a tap. Safari plays a later sound only if a tap has started the audio before.
pub fn wake() {
    let is_running =
        CONTEXT.with(|context| context.get().is_some_and(|it| it.as_ref().is_some_and(is_running)));
    if !is_running {
        awake_for(0);
    }
}

fn is_running(context: &AudioContext) -> bool {
    super::field(context, "state") == "running"
}

/// `clicks` come in order.
pub fn play(clicks: &[Click]) -> Option<Playing> {
    schedule(&awake_for(clicks.last()?.0)?, clicks).ok()
}
