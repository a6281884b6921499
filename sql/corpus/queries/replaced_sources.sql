-- The earlier versions of the files of the sources $ids.
select source_id from sources where complete and path in (select path from sources where source_id in $ids)
