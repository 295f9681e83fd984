// Walks the tree in the data element: a node is {move, text, children}, and a move is {color, name, x, y}.
(() => {
  const root = JSON.parse(document.getElementById('opening-data').textContent);
  const board = document.querySelector('#opening-board svg');
  const layer = board.appendChild(document.createElementNS(board.namespaceURI, 'g'));
  const choices = document.getElementById('opening-choices');
  const path = [root];

  function mark(node, label, fill, ink) {
    const group = layer.appendChild(document.createElementNS(board.namespaceURI, 'g'));
    const add = (tag, attributes) => {
      const element = group.appendChild(document.createElementNS(board.namespaceURI, tag));
      Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
      return element;
    };
    const [x, y] = [30 + 20 * node.move.x, 30 + 20 * node.move.y];
    add('circle', {cx: x, cy: y, r: 9.4, fill, stroke: '#111', 'stroke-width': 0.7});
    add('text', {x, y: y + 4, fill: ink, 'font-size': 11}).textContent = label;
    return group;
  }

  function offer(label, text, action) {
    const line = choices.appendChild(document.createElement('p'));
    const button = line.appendChild(document.createElement('button'));
    button.textContent = label;
    button.onclick = action;
    line.append(' ' + text);
  }

  function show() {
    layer.replaceChildren();
    choices.replaceChildren();
    path.slice(1).forEach((node, index) => {
      const black = node.move.color === 'B';
      mark(node, index + 1, black ? '#111' : '#fff', black ? '#fff' : '#111');
    });
    const here = path.at(-1);
    if (path.length > 1) offer('Back', here.text, () => { path.pop(); show(); });
    here.children.forEach((child, index) => {
      const letter = String.fromCharCode(97 + index);
      const enter = () => { path.push(child); show(); };
      const spot = mark(child, letter, '#bfe0ff', '#111');
      spot.onclick = enter;
      spot.style.cursor = 'pointer';
      offer(`${letter}: ${child.move.color} ${child.move.name}`, child.text, enter);
    });
  }
  show();
})();
