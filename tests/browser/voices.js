// Stands in for the device's voices, and notes what each is asked to say.

/** An init script. The voices come late, as Chromium's do. */
function install(voices) {
  const synthesis = new EventTarget();
  let known = [];
  window.said = [];
  Object.assign(synthesis, {
    getVoices() {
      if (known !== voices)
        queueMicrotask(() => {
          if (known === voices) return;
          known = voices;
          synthesis.dispatchEvent(new Event("voiceschanged"));
        });
      return known;
    },
    speak: ({ text, voice, rate }) => window.said.push({ text, voice: voice.name, rate }),
    cancel: () => (window.said = []),
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
}

const voice = (name, lang, localService = true) => ({ name, lang, localService, default: false });

export const VOICES = [
  voice("remote British", "en-GB", false),
  voice("American", "en-US"),
  voice("British", "en-GB"),
  voice("German", "de_DE"),
  voice("remote French", "fr-FR", false),
];

export const stubVoices = (page) => page.addInitScript(install, VOICES);

/** What has been said since the voice was last cut short. */
export const said = (page) => page.evaluate(() => window.said.map(({ text }) => text));
