/** Whether a text is a date written as `2031-04-09`. */
export function isDate(text: string): boolean {
  return /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(text);
}

/** Throws a RangeError unless `isDate`. A time of day left on a date would quietly give each player another seed. */
export function checkDate(text: string): void {
  if (!isDate(text)) {
    throw new RangeError(`The date must be written as YYYY-MM-DD, not ${JSON.stringify(text)}.`);
  }
}
