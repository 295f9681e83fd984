const element = document.getElementById("games");

/** What `sgfkit publish` has put into this page; null if nothing. */
export const PUBLISHED =
  element?.dataset.title === undefined
    ? null
    : { title: element.dataset.title, hasComments: element.dataset.comments === "true", games: element.textContent };
