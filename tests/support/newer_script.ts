/** What Safari 16.4, Firefox 115 or Chrome 110 lacks, as it looks in a minified script. It covers what Node 20 lacks too. */
export const NEWER_SCRIPT = [
  /\b(Map|Object)\.groupBy\b/,
  /\bPromise\.(withResolvers|try)\b/,
  /\b(Array\.fromAsync|RegExp\.escape|Error\.isError|Math\.(sumPrecise|f16round)|JSON\.rawJSON)\b/,
  /\b(URL\.(canParse|parse)|AbortSignal\.any|Response\.json|Iterator\.from|Temporal\.\w+)\(/,
  /\.(union|intersection|difference|symmetricDifference|is(Subset|Superset)Of|isDisjointFrom)\(/,
  /(\.(keys|values|entries)\(\)|\.matchAll\([^()]*\))\.(map|filter|find|some|every|reduce|flatMap|forEach|take|drop|toArray)\(/,
  /\.(getOrInsert(Computed)?|(is|to)WellFormed|(to|from)(Base64|Hex)|transferToFixedLength)\(/,
  /\.(checkVisibility|(show|hide|toggle)Popover|startViewTransition|requestClose|bytes)\(/,
  /\bnew (Intl\.(Segmenter|DurationFormat)|Float16Array|CloseWatcher|ClipboardItem)\b/,
  /\b(requestIdleCallback|scheduler\.\w+|clipboard\.read(Text)?)\(/,
  /(querySelector(All)?|matches|closest)\([^)]*:has\(/,
];
