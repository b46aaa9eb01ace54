import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { Refusal } from "./refusal.ts";

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Three-letter spellings that a list of whole words lacks. */
const RUDE_INITIALS = ["KKK", "NIG", "NGR", "FUK", "FUC", "FUQ", "FKU", "CNT", "COK", "DIK", "KYS", "JIZ"];

/** Whether a text holds a rude English word, even with digits for letters. */
export function isRude(text: string): boolean {
  return matcher.hasMatch(text);
}

/** Whether initials, in capitals, must not be shown to others. */
export function areRudeInitials(initials: string): boolean {
  return isRude(initials) || RUDE_INITIALS.includes(initials);
}

/** @throws {Refusal} If a maze's title is rude. */
export function checkTitle(title: string): void {
  if (isRude(title)) {
    throw new Refusal("rudeTitle", "That title cannot be shown in public. Give the maze another.");
  }
}

/**
 * Initials as a board shows them.
 *
 * @throws {Refusal} Unless they are one to three letters or digits, and not rude.
 */
export function readInitials(text: unknown): string {
  if (typeof text !== "string" || !/^[A-Za-z0-9]{1,3}$/.test(text.trim())) {
    throw new Refusal("badInitials", "Initials are 1 to 3 letters from A to Z, or digits.");
  }
  const initials = text.trim().toUpperCase();
  if (areRudeInitials(initials)) {
    throw new Refusal("rudeInitials", "Those initials cannot go on a public board. Choose others.");
  }
  return initials;
}
