// A control's hold runs in real time, so a test that presses during one stops it. Both of these
// run inside the page.

/** Each hold from now on lasts until it is ended. */
export function freezeHolds() {
  Animation.prototype.play = Animation.prototype.pause;
}

export function endHolds() {
  for (const hold of document.documentElement.getAnimations()) hold.finish();
}
