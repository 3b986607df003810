export const DIGITS = '0123456789';

/** Reads text a character at a time, so that the oracles share no pattern with the parsers they check. */
export class Cursor {
  rest: string;

  constructor(text: string) {
    this.rest = text.trim().toLowerCase();
  }

  /** Takes the next characters that are among `allowed`, up to `most` of them. */
  take(allowed: string, most = Infinity) {
    let length = 0;
    while (length < Math.min(most, this.rest.length) && allowed.includes(this.rest[length]!)) length++;
    const taken = this.rest.slice(0, length);
    this.rest = this.rest.slice(length);
    return taken;
  }

  /** Takes a number of exactly so many digits, or gives NaN. */
  number(digits: number) {
    const taken = this.take(DIGITS, digits);
    return taken.length === digits ? Number(taken) : NaN;
  }

  skipSpace() {
    this.rest = this.rest.trimStart();
  }
}
