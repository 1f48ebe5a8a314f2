// Rolls a readout's texts on while a hand turns. The kernel sent them all ahead, as wheels.

const wrapped = (count, period) => ((count % period) + period) % period;

/** Show what a turn of this many degrees leads to or, with no `hand`, the scene's own texts. */
export function rollWheels(page, hand, degrees) {
  const count = hand?.dataset.counter ? countAfter(JSON.parse(hand.dataset.counter), degrees) : null;
  for (const { node, spec } of page.built.values()) {
    if (!node.dataset.wheel) continue;
    const { node: shown, spec: resting } = page.built.get(spec.children[0]);
    const text = count === null ? resting.text : textAt(JSON.parse(node.dataset.wheel), count);
    if (shown.textContent !== text) shown.textContent = text;
  }
}

function countAfter({ start, rate, span, stop, bases }, degrees) {
  const count = wrapped(Math.floor((start + rate * degrees) / stop) * stop, span);
  return count + holdingAt(bases, count);
}

function textAt({ period, stops }, count) {
  return holdingAt(stops, wrapped(count, period));
}

function holdingAt(stops, count) {
  const [, value] = stops.findLast(([from]) => from <= count);
  return value;
}
