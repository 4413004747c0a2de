import { Datetime, Label } from "@bpmn-io/form-js-viewer";
import { dateTexts, dayOf, hasDate, hasTime, readDate, readDay, showClock } from "../dates";
import type { Schema } from "../fields";
import { Box, Frame, type InputProps, textBox } from "./parts";

/** The times that the field suggests. Any other can be typed. */
function suggestions(field: Schema): string[] {
  const interval = Math.max(field.timeInterval ?? 15, 5);
  const clock = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);
  return Array.from({ length: Math.ceil((24 * 60) / interval) }, (_, i) => showClock(field, clock(i * interval)));
}

/** A date and time field that keeps what is typed, and never makes another date of it. */
export function DateTimeInput(props: InputProps) {
  const { field, value, domId, disabled, readonly, onChange, onBlur } = props;
  const [date, time] = dateTexts(field, value);
  const set = (newDate: string, newTime: string) => onChange({ value: readDate(field, value, newDate, newTime) });
  const day = readDay(date);
  const required = field.validate?.required;
  return (
    <Frame of={props}>
      <div class="date-and-time">
        {hasDate(field) && (
          <div>
            <Label htmlFor={`${domId}-date`} label={field.dateLabel} required={required} />
            <Box of={props}>
              <input
                {...textBox(props)}
                id={`${domId}-date`}
                placeholder="yyyy-mm-dd"
                aria-label={field.dateLabel ? undefined : "Date"}
                value={date}
                onInput={({ currentTarget }) => set(currentTarget.value, time)}
                // Writing the date out shows the person how it was understood.
                onBlur={() => (day && day !== date ? set(day, time) : onBlur())}
              />
              {!disabled && !readonly && (
                <input
                  type="date"
                  class="calendar"
                  aria-label="Calendar"
                  tabIndex={-1}
                  min={field.disallowPassedDates ? dayOf(new Date()) : undefined}
                  value={day ?? ""}
                  onChange={({ currentTarget }) => set(currentTarget.value, time)}
                />
              )}
            </Box>
          </div>
        )}
        {hasTime(field) && (
          <div>
            <Label htmlFor={`${domId}-time`} label={field.timeLabel} required={required} />
            <Box of={props}>
              <input
                {...textBox(props)}
                id={`${domId}-time`}
                list={`${domId}-times`}
                placeholder={field.use24h ? "hh:mm" : "hh:mm AM"}
                aria-label={field.timeLabel ? undefined : "Time"}
                value={time}
                onInput={({ currentTarget }) => set(date, currentTarget.value)}
                onBlur={() => onBlur()}
              />
              <datalist id={`${domId}-times`}>
                {suggestions(field).map((text) => (
                  <option value={text} />
                ))}
              </datalist>
            </Box>
          </div>
        )}
      </div>
    </Frame>
  );
}

DateTimeInput.config = Datetime.config;
