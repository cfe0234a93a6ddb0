// A class's link may carry a seed and a length, which a plain redirect would drop.
const link = document.querySelector<HTMLAnchorElement>('#moved-to');
if (link) location.replace(link.href + location.search + location.hash);
