# Installs Ferz for this user on Windows, puts it on the PATH and in the Start menu. With FERZ_PREFIX it only unpacks it there.
# The release's files come from FERZ_RELEASE, an address or a folder, or else from where this script was published.

# A block of its own keeps these names out of a session that runs this with `iex`.
& {
    param($beside)
    $ErrorActionPreference = 'Stop'
    $ProgressPreference = 'SilentlyContinue'
    $release = $env:FERZ_RELEASE, '@URL@', $beside | Where-Object { $_ } | Select-Object -First 1
    $prefix = if ($env:FERZ_PREFIX) { $env:FERZ_PREFIX } else { Join-Path $env:LOCALAPPDATA 'Programs\Ferz' }
    $name = 'ferz-@VERSION@-windows-x86_64'

    $work = (New-Item -ItemType Directory (Join-Path ([IO.Path]::GetTempPath()) (New-Guid))).FullName
    try {
        foreach ($file in 'SHA256SUMS', "$name.zip") {
            if ($release -match '://') { Invoke-WebRequest "$release/$file" -OutFile "$work/$file" -UseBasicParsing }
            else { Copy-Item -LiteralPath "$release/$file" $work }
        }
        $hash = (Get-FileHash -LiteralPath "$work/$name.zip" -Algorithm SHA256).Hash
        if ((Get-Content -LiteralPath "$work/SHA256SUMS") -notcontains "$hash  $name.zip") {
            throw "$name.zip is damaged: its checksum differs"
        }
        Expand-Archive -LiteralPath "$work/$name.zip" $work
        $prefix = (New-Item -ItemType Directory -Force $prefix).FullName
        Copy-Item -LiteralPath "$work/$name/ferz.exe", "$work/$name/share" $prefix -Recurse -Force
    }
    finally { Remove-Item -LiteralPath $work -Recurse -Force }

    $program = Join-Path $prefix 'ferz.exe'
    if (-not $env:FERZ_PREFIX) {
        # Read unexpanded, so that entries such as %USERPROFILE%\bin stay as they are.
        $path = (Get-Item HKCU:\Environment).GetValue('Path', '', 'DoNotExpandEnvironmentNames')
        if ($path -split ';' -notcontains $prefix) {
            Set-ItemProperty HKCU:\Environment Path "$path;$prefix".TrimStart(';') -Type ExpandString
            # Setting any variable this way tells Explorer to read them all again.
            [Environment]::SetEnvironmentVariable('FERZ_INSTALLING', [NullString]::Value, 'User')
        }
        $link = Join-Path ([Environment]::GetFolderPath('Programs')) 'Ferz.lnk'
        $shortcut = (New-Object -ComObject WScript.Shell).CreateShortcut($link)
        $shortcut.TargetPath = $program
        $shortcut.Save()
    }
    "Ferz @VERSION@ is at $program. Give that to your GUI, or double-click it to play in the browser."
} $PSScriptRoot
