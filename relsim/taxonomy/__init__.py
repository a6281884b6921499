"""From is-a relations to a hierarchy without cycles."""
