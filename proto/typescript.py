"""Prints the API as TypeScript declarations of its protobuf JSON, so that tsc checks the screens against the protos."""

import importlib
import pkgutil

from google.protobuf.descriptor import Descriptor, FieldDescriptor

import netwire.v1

_SCALARS = {
    FieldDescriptor.CPPTYPE_BOOL: "boolean",
    FieldDescriptor.CPPTYPE_STRING: "string",
    FieldDescriptor.CPPTYPE_INT64: "string",
    FieldDescriptor.CPPTYPE_UINT64: "string",
}


def _name(message: Descriptor) -> str:
    return message.full_name.removeprefix(f"{message.file.package}.").replace(".", "")


def _type(field: FieldDescriptor) -> str:
    if field.message_type and field.message_type.GetOptions().map_entry:
        return f"Record<string, {_type(field.message_type.fields_by_name['value'])}>"
    if field.message_type:
        one = _name(field.message_type)
    elif field.enum_type:
        one = " | ".join(f'"{value.name}"' for value in field.enum_type.values)
    else:
        one = _SCALARS.get(field.cpp_type, "number")
    return f"Array<{one}>" if field.is_repeated else one


def _declare(message: Descriptor) -> None:
    fields = (f"{field.name}{'?' * field.has_presence}: {_type(field)};" for field in message.fields)
    print(f"interface {_name(message)} {{ {' '.join(fields)} }}")
    for nested in message.nested_types:
        _declare(nested)


def main() -> None:
    print("declare namespace Net {")
    for module in pkgutil.iter_modules(netwire.v1.__path__):
        file = importlib.import_module(f"netwire.v1.{module.name}").DESCRIPTOR
        for message in file.message_types_by_name.values():
            _declare(message)
        for service in file.services_by_name.values():
            for rpc in service.methods:
                shapes = f"[{_name(rpc.input_type)}, {_name(rpc.output_type)}]"
                print(f'interface Rpcs {{ "{service.name}.{rpc.name}": {shapes} }}')
    print('interface Rpcs { "Gateway.Code": [Text, Text] }')  # the web gateway's own call
    print("}")


if __name__ == "__main__":
    main()
