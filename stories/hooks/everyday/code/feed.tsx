import { type ReactElement, useState } from 'react';
import { useTimeAgo } from 'tickloom';

const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español', pl: 'Polski' };

interface Post {
  title: string;
  /** An ISO date. */
  at: string;
}

function TimeAgo({ date, locale }: { date: string; locale: string }): ReactElement {
  const text = useTimeAgo(date, { locale });
  return (
    <time dateTime={date} lang={locale}>
      {text}
    </time>
  );
}

export function Feed({ posts }: { posts: Post[] }): ReactElement {
  const [locale, setLocale] = useState('en');
  return (
    <>
      <select aria-label="Language" value={locale} onChange={(event) => setLocale(event.target.value)}>
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag}>
            {name}
          </option>
        ))}
      </select>
      <ul>
        {posts.map(({ title, at }) => (
          <li key={title}>
            {title} <TimeAgo date={at} locale={locale} />
          </li>
        ))}
      </ul>
    </>
  );
}
