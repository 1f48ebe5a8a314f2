// A marker that slides along a line, from stop to stop.

import { stageScale } from "./layout.js";

/** The marker goes to the finger at once, and follows it. */
export function slide(view, control, start) {
  const marker = view.page.sprite(control.dataset.slides)?.node;
  const { left, width } = control.getBoundingClientRect();
  const highest = Number(control.getAttribute("aria-valuemax"));
  const pitch = (width * control.dataset.span) / highest;
  const first = left + (width - pitch * highest) / 2;
  const stopAt = ({ clientX }) => clamped(Math.round((clientX - first) / pitch), highest);
  const move = (event) => {
    const moved = stopAt(event) - control.getAttribute("aria-valuenow");
    if (marker) marker.style.translate = `${(moved * pitch) / stageScale(view.root)}px 0`;
  };
  const settle = () => marker?.style.removeProperty("translate");
  move(start);
  return {
    move,
    end(event) {
      // The marker waits where it was left, until the scene that has it there.
      if (event && leaveAt(view, control, stopAt(event))) view.outbox.whenAnswered(settle);
      else settle();
      return true;
    },
  };
}

/** An arrow key counts from the latest stop that was sent, which may not have been shown yet. */
export function nudgeSlider(view, control, stops) {
  const sent = view.outbox.unanswered.findLast(({ fields }) => "stop" in fields);
  const from = sent?.fields.stop ?? Number(control.getAttribute("aria-valuenow"));
  leaveAt(view, control, clamped(from + stops, Number(control.getAttribute("aria-valuemax"))));
}

function leaveAt(view, control, stop) {
  return view.outbox.gesture({ target: control.dataset.target, stop }, { repeats: true });
}

function clamped(stop, highest) {
  return Math.min(Math.max(stop, 0), highest);
}
