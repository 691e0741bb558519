// A control's hold runs in real time, so a test that presses during one stops it, and any other
// need not wait for it. All of these run inside the page.

/** An init script. Each hold is over within a few frames. */
export function hurryHolds() {
  const { play } = Animation.prototype;
  Animation.prototype.play = function () {
    this.playbackRate = 50;
    play.call(this);
  };
}

/** Each hold from now on lasts until it is ended. */
export function freezeHolds() {
  Animation.prototype.play = Animation.prototype.pause;
}

export function endHolds() {
  for (const hold of document.documentElement.getAnimations()) hold.finish();
}
