export function Brand({ href, name }: { href: string; name: string }) {
  return (
    <a class="brand" href={href}>
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="7" fill="#e3bd78" />
        <circle cx="12" cy="12" r="7.5" fill="#181818" />
        <circle cx="20.5" cy="20.5" r="7.5" fill="#fff" />
      </svg>
      <bdi>{name}</bdi>
    </a>
  );
}
