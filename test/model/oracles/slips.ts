import fc from 'fast-check';

const slip = fc.record({
  at: fc.nat(),
  removed: fc.constantFrom(0, 0, 1, 1, 2),
  typed: fc.constantFrom('', ...'00123456789  .,:-+/_eEtTzZsmhdxwp[]\t\n\u00a0٣２'),
});

/** Gives well-formed text, the same with slips of the finger, and now and then any text at all. */
export function withSlips(texts: fc.Arbitrary<string>) {
  const nearMisses = fc.tuple(texts, fc.array(slip, { maxLength: 2 })).map(([text, slips]) =>
    slips.reduce((text, { at, removed, typed }) => {
      const cut = at % (text.length + 1);
      return text.slice(0, cut) + typed + text.slice(cut + removed);
    }, text),
  );
  return fc.oneof({ arbitrary: nearMisses, weight: 15 }, fc.string({ unit: 'binary' }));
}
