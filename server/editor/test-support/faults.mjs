/**
 * No known text makes the worker fail, so a test preloads this into it. Each of these words then
 * makes one step throw, with an error that quotes the text.
 */
const FAULTS = [
  ['normalize', /FAIL-READING/],
  ['matchAll', /<main[^]*FAIL-PREVIEW/],
];

for (const [name, pattern] of FAULTS) {
  const real = String.prototype[name];
  String.prototype[name] = function (...args) {
    if (pattern.test(this)) throw new RangeError(this);
    return real.apply(this, args);
  };
}
