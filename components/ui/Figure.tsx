import type { ReactElement } from 'react';
import type { Picture } from '@/lib/model/entries';

interface Props {
  picture: Picture;
  /** How wide it is shown, so that a phone fetches a small copy of a photograph. */
  sizes?: string;
  /** On the first screen, where waiting to fetch it would delay the page. */
  eager?: boolean;
  /** Beside words that already say what it shows. */
  decorative?: boolean;
  className?: string;
}

export function Figure(props: Props): ReactElement {
  const { picture, sizes = '(min-width: 48em) 28rem, 90vw', eager, decorative, className } = props;
  return (
    <picture className={className} data-photo={picture.sources.length > 0 ? '' : undefined}>
      {picture.sources.map(({ type, srcset }) => (
        <source key={type} type={type} srcSet={srcset} sizes={sizes} />
      ))}
      <img
        src={picture.src}
        alt={decorative ? '' : picture.alt}
        width={picture.width}
        height={picture.height}
        loading={eager ? undefined : 'lazy'}
      />
    </picture>
  );
}
