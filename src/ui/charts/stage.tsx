import { useCallback, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { Scroller } from '../components/scroller.tsx';

interface StageProps {
  label: string;
  children(width: number): ReactNode;
}

/** Gives a drawing its width, scrolls if it needs more, and shows the `data-tip` of whatever is pointed at. */
export function Stage({ label, children }: StageProps): ReactNode {
  const [width, setWidth] = useState(0);
  const ref = useCallback((element: HTMLDivElement) => {
    const measure = (): void => setWidth(Math.floor(element.getBoundingClientRect().width));
    const observer = new ResizeObserver(measure);
    // At once too, so that no frame is painted without the drawing.
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const tip = useRef<HTMLDivElement>(null);

  // Set directly, so that moving the pointer over thousands of marks renders none of them again.
  const follow = ({ type, target, clientX, clientY }: PointerEvent): void => {
    const box = tip.current!;
    const pointed = type === 'pointermove' ? (target as Element).closest('[data-tip]') : null;
    box.textContent = pointed?.getAttribute('data-tip') ?? '';
    box.style.left = `${Math.max(4, Math.min(clientX + 14, innerWidth - box.offsetWidth - 20))}px`;
    box.style.top = `${Math.max(4, clientY - box.offsetHeight - 10)}px`;
  };

  return (
    <div ref={ref} onPointerMove={follow} onPointerLeave={follow} onPointerUp={follow}>
      <Scroller className="stage" label={label}>
        {width > 0 && children(width)}
      </Scroller>
      <div ref={tip} className="stage-tip" aria-hidden="true" />
    </div>
  );
}
