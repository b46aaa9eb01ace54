// Prints how many tests passed and failed in the JUnit reports named on the command line.
const cases = Deno.args.flatMap((path) => Deno.readTextFileSync(path).split("<testcase ").slice(1))
  .map((xml) => ({ xml, name: xml.match(/name="([^"]*)"/)![1] }));

// Deno reports a `describe` as a test too, and names each `it` after it. Only a group that fails by itself counts.
const tests = cases.filter(({ name, xml }) => {
  const inside = cases.filter((other) => other.name.startsWith(`${name} &gt; `));
  return inside.length === 0 ||
    (xml.includes("<failure") && !inside.some(({ xml }) => xml.includes("<failure")));
});
const failed = tests.filter(({ xml }) => /<(failure|error)/.test(xml)).length;
const skipped = tests.filter(({ xml }) => xml.includes("<skipped")).length;
console.log(
  `${tests.length - failed - skipped} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`,
);
