// The run's only source of chance.

export class Dice {
  /** @param {number} seed */
  constructor(seed) {
    this.state = seed;
  }

  /**
   * A whole number from 0 up to, but not including, a limit. The generator is Mulberry32.
   * @param {number} limit
   */
  below(limit) {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * limit);
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  pick(items) {
    return items[this.below(items.length)];
  }

  /**
   * One of the names, each as likely as its weight says.
   * @template {string} Name
   * @param {Record<Name, number>} weights
   */
  weigh(weights) {
    const entries = /** @type {[Name, number][]} */ (Object.entries(weights));
    return this.pick(
      entries.flatMap(([name, weight]) => Array.from({ length: weight }, () => name)),
    );
  }
}
