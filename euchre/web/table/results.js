// The best result against each level, kept in the browser.

const FORMAT = "fairdeal-euchre-best/1";

/**
 * @param {string} level
 * @returns {number[] | null} The player's side first.
 */
export function best(level) {
  try {
    const score = JSON.parse(localStorage.getItem(`${FORMAT}/${level}`) ?? "null");
    return score?.length === 2 && score.every(Number.isInteger) ? score : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} level
 * @param {number[]} score
 */
export function keep(level, score) {
  const old = best(level);
  if (!old || score[0] - score[1] > old[0] - old[1]) {
    localStorage.setItem(`${FORMAT}/${level}`, JSON.stringify(score));
  }
}
